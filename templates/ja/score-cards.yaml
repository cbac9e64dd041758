# The backs of the score cards. A note is a bold opening and some of the sentences below it.
turn: 手番の流れ
place: 配置：
side-choice: カードを引き、好きな面で
side-drawn: カードを引き、そのままの面で
touch: マップに重ねるか、つなげる。トークンの上は不可。
move-feather: "{feather}アイコンがあれば{feather}を動かせる。"
explore: 探索（任意）：
retreat: 撤退（ゲーム中1回）のあと、
one-token: 空きマスにトークンを1個置ける。
tokens: 空きマスにトークンを{most}個まで置ける。
flip: 裏返し（任意）：
free-card: カードもトークンものっていないカードを1枚裏返せる。

scoring: 得点計算（ゲーム終了時）
line: ライン：
joined: 辺でつながった、同じ地形のマスのまとまり。
worth: 点数：
points: 1マス1点。生き物は+{creature}点、{fort}と{port}は+{structure}点。
owner: 得点する人：
majority: トークンが最も多い1人。
tie: 最多が同数なら、誰も得点しない。
tie-or-feather: 最多が同数のときと、{feather}トークンがあるときは、誰も得点しない。
