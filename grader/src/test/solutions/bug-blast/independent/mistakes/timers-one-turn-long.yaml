title: Sprayers, spray and goodies last one turn too long
rule: world.order.newcomers
hint: >-
  Everything with a lifetime stays one turn longer than it should. Count the turn down first, and end the life on the
  turn that leaves 0, not on the one after.
edits:
  - file: Countdown.java
    find: 'return left <= 0;'
    replace: 'return left < 0;'
