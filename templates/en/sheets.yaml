# The margins and headings of the sheets of card, and the names of the files.
sheet: sheet {number} of {out_of}
back of: back of sheet {number} of {out_of}
flip:
  long: two-sided, flip on the long edge
  short: two-sided, flip on the short edge
one side: one-sided
full size: print at 100%
offset: backs moved by {offset}
ruler: "{length} mm when printed at 100%"
cutting: Cut only from mark to mark. Stop short of the paper's edge, so that the sheet holds together.
folding: Fold on the dashed line, art outwards. Glue, press flat until dry, then cut from mark to mark.

kit: {title: Print-and-play kit}
cards: {title: Map cards}
rules: {title: Rulebook}
box: {title: Tuck box}
score-track:
  title: Score track
  note: Lay the two cards side by side to make one track. Their backs sum up a turn and the scoring.
tokens:
  title: Tokens
  note: >-
    Each player takes the tokens of one colour and symbol.
    Cubes from another game do just as well.
exploration: {title: Exploration tokens, note: They claim lines on the map.}
retreat: {title: Retreat tokens, note: Spend yours to move an exploration token.}
score: {title: Score tokens, note: Turn yours over when you pass the end of the track.}
feather: {title: Feather token, note: Its line scores for nobody.}
