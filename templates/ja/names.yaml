# What terrains and objects are called, unless the theme has names of its own.
plains: 平原
road: 道
mountain: 山
forest: 森
coast: 海岸
fort: 砦
port: 港
feather: 羽根
deer: シカ
rabbit: ウサギ
fox: キツネ
owl: フクロウ
crab: カニ
turtle: カメ
