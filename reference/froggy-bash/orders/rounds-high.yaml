# Stands for sums that are taken in another order. A scenario that fails this hangs on a tie.
title: Every fraction that a double cannot hold comes out a little high
edits:
  - {file: Frog.java, find: GRAVITY = 0.2, replace: GRAVITY = 0.2 + 1e-11}
  - {file: Frog.java, find: SHRINKAGE = 1.5, replace: SHRINKAGE = 1.5 + 1e-11}
  - {file: Frog.java, find: this.vx = vx, replace: "this.vx = vx * 64 % 1 == 0 ? vx : vx + 1e-11"}
  - {file: Frog.java, find: this.vy = vy, replace: "this.vy = vy * 64 % 1 == 0 ? vy : vy + 1e-11"}
  - {file: Player.java, find: STEP = 1.55, replace: STEP = 1.55 + 1e-11}
