format: 1
name: Ink saver
outlines: true
colours:
  paper: white
# With outlines, a terrain's colour is that of its lines.
terrains:
  plains: {colour: "#82a428"}
  road: {colour: "#b5834c"}
  mountain: {colour: "#756a88"}
  forest: {colour: "#2f8050"}
  coast: {colour: "#30a0c8"}
