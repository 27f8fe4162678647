title: The cannon stops turning while a shot flies
rule: cannon.aim
hint: Only firing waits for the landing. The cannon follows the pointer on every tick.
edits:
  - file: Cannon.java
    find: '.ifPresent(this::aimAt)'
    replace: '.filter(point -> !shot.isFlying()).ifPresent(this::aimAt)'
