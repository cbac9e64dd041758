# The margins and headings of the sheets of card, and the names of the files.
sheet: "{out_of}枚中{number}枚目"
back of: "{out_of}枚中{number}枚目の裏"
flip:
  long: 両面印刷（長辺とじ）
  short: 両面印刷（短辺とじ）
one side: 片面印刷
full size: 倍率100%で印刷
offset: 裏面の補正 {offset}
ruler: 原寸なら{length} mm
cutting: 紙の端まで切り落とさず、トンボからトンボまで切ると、最後までずれません。
folding: 絵を外側にして点線で折り、のり付けします。重しをして乾かしてから、トンボに合わせて切ります。

kit: {title: 印刷用キット}
cards: {title: マップカード}
rules: {title: ルールブック}
box: {title: 収納箱}
score-track:
  title: 得点ボード
  note: 2枚を横に並べて使います。裏面は手番と得点計算の早見表です。
tokens:
  title: トークン
  note: 各プレイヤーは、同じ色とマークのトークンを使います。ほかのゲームのキューブでも代用できます。
exploration: {title: 探索トークン, note: マップに置いてラインを確保します。}
retreat: {title: 撤退トークン, note: 使うと探索トークンを1個動かせます。}
score: {title: 得点トークン, note: 1周したら裏返します。}
feather: {title: 羽根トークン, note: 置かれたラインは誰の得点にもなりません。}
