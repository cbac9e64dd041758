# What the pieces are called in Tabletop Simulator.
about: "An unofficial fan deck for Isle Traces: Isle Side, designed by giso. and published by Nolca Solca."
card: Card {id}
score card: Score card
exploration: Exploration token, player {player}
retreat: Retreat token, player {player}
score: Score token, player {player}
feather: The {feather} token
