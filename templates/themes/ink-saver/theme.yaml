format: 1
name: Ink saver
outlines: true
colours:
  paper: white
# With outlines, a terrain's colour is that of its lines.
terrains:
  plains: {colour: "#7a9a1e"}
  road: {colour: "#a06a30"}
  mountain: {colour: "#5a4f68"}
  forest: {colour: "#17603a"}
  coast: {colour: "#1888b0"}
