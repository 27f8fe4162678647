title: A bullet looks for targets only once a tick
rule: bullet.stops
hint: >-
  Look for walls, crates and the opponent after each of the five sub-steps, or a bullet jumps over corners.
edits:
  - file: Bullet.java
    find: 'if (getWorld().strike('
    replace: 'if (step == SUB_STEPS - 1 && getWorld().strike('
