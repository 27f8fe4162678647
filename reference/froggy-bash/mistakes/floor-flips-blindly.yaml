title: The floor flips vy, whichever way the frog is going
rule: frog.floor
hint: >-
  A rising frog can still be touching the floor. A bounce makes vy point upward; it does not just change its sign.
edits:
  - file: Frog.java
    find: 'vy = -Math.abs(vy);'
    replace: 'vy = -vy;'
