# Stands for sums that are taken in another order. A scenario that fails this hangs on a tie.
title: Distances and angles come out a little high
edits:
  - {file: Shot.java, find: travelled += SPEED, replace: travelled += SPEED + 1e-11}
  - {file: Cannon.java, find: setAngle(UP + Math, replace: setAngle(UP + 1e-11 + Math}
