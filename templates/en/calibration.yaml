# The sheet that measures a printer's back offset.
title: Printer calibration
turn over: the scales are on the other side
how: >-
  Hold this sheet against a window or a lamp, with this side facing you. The lines on the other side show through.
  Read three numbers and type them just as you read them, minus signs and all.
flip:
  name: First, the flip edge
  how: >-
    A dot should show in this ring. If it does not, change the printer's flip edge, or start again with --flip {other}.
x:
  name: X
  how: Which tick does the upright line cover? The short ticks are halves.
"y":
  name: "Y"
  how: Which tick does the level line cover? Follow its thread to the number. The short ticks are halves.
skew:
  name: DEGREES
  how: >-
    At the top of the page, follow the tick that the line covers to its letter. Do the same down here for a number.
    DEGREES is where that row and that column meet in the table.
