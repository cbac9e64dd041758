# The same game in a desert. Copy this folder to start a theme of your own.
format: 1
name: Desert
colours:
  paper: "#fff3d9"
  ink: "#3a2418"
  accent: "#8a5220"
terrains:
  plains:
    name: dunes
    colour: "#f6dc9c"
    picture: [dunes-1.png, dunes-2.png, dunes-3.png]
  road:
    name: caravan trail
    colour: "#b9824e"
  mountain:
    name: mesa
    colour: "#835e55"
    picture: [mesa-1.png, mesa-2.png, mesa-3.png]
  forest:
    name: cactus grove
    colour: "#3a4b2e"
    picture: [cactus-1.png, cactus-2.png, cactus-3.png]
  coast:
    name: oasis
    colour: "#52c0b8"
objects:
  deer: {name: camel, picture: camel.png}
  rabbit: {name: hare}
  turtle: {name: tortoise}
  fort: {name: citadel}
  port: {name: ferry}
