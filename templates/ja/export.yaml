# What the pieces are called in Tabletop Simulator.
about: 『アイルトレイシズ アイルサイド』（デザイン：giso.、発行：ノルカソルカ）の非公式ファンデッキです。
card: カード {id}
score card: 得点ボード
exploration: 探索トークン（プレイヤー{player}）
retreat: 撤退トークン（プレイヤー{player}）
score: 得点トークン（プレイヤー{player}）
feather: "{feather}トークン"
