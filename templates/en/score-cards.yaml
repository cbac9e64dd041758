# The backs of the score cards. A note is a bold opening and some of the sentences below it.
turn: Your turn
place: "Place a card, "
side-choice: "either side up, "
side-drawn: "as it was drawn, "
touch: on or beside the map. Cover no token.
move-feather: " A {feather} icon lets you move the {feather}."
explore: Explore,
retreat: " if you like. Once a game you may retreat a token. Then place "
one-token: 1 token on a free cell.
tokens: up to {most} tokens on free cells.
flip: Flip one card,
free-card: " if you like. It must have no card or token on top."

scoring: Scoring, at the end
line: A line
joined: " is all the cells of one terrain that are joined by their edges."
worth: It is worth
points: " 1 a cell, +{creature} a creature and +{structure} for each {fort} or {port}."
owner: Most tokens on it
majority: " takes the points. "
tie: A tie for most scores nothing.
tie-or-feather: A tie for most, or the {feather} token, means nobody scores.
