# Stands for sums that are taken in another order. A scenario that fails this hangs on a tie.
title: Every fraction that a double cannot hold comes out a little low
edits:
  - {file: Frog.java, find: GRAVITY = 0.2, replace: GRAVITY = 0.2 - 1e-11}
  - {file: Frog.java, find: SHRINKAGE = $(shrinkage), replace: SHRINKAGE = $(shrinkage) - 1e-11}
  - {file: Frog.java, find: this.vx = vx, replace: "this.vx = vx * 64 % 1 == 0 ? vx : vx - 1e-11"}
  - {file: Frog.java, find: this.vy = vy, replace: "this.vy = vy * 64 % 1 == 0 ? vy : vy - 1e-11"}
  - {file: Player.java, find: STEP = $(step), replace: STEP = $(step) - 1e-11}
