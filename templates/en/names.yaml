# What terrains and objects are called, unless the theme has names of its own.
plains: plains
road: road
mountain: mountain
forest: forest
coast: coast
fort: fort
port: port
feather: feather
deer: deer
rabbit: rabbit
fox: fox
owl: owl
crab: crab
turtle: turtle
