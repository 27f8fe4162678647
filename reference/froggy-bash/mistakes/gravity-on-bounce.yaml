title: Gravity is added on the tick of a bounce
rule: frog.floor
hint: >-
  A tick has either a bounce or gravity, never both. With both, a frog loses height at every bounce.
edits:
  - file: Frog.java
    find: 'vy = -Math.abs(vy);'
    replace: 'vy = -Math.abs(vy) + GRAVITY;'
