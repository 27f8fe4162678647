title: A Zumi eats on the square that it leaves
rule: zumi.eat
hint: >-
  The goodie is still there after the Zumi has stepped onto it. Eat on the square that the step leads to, in the same
  turn.
edits:
  - file: Zumi.java
    find: 'biteActorsAt(getX() + way.dx(), getY() + way.dy())'
    replace: 'biteActorsAt(getX(), getY())'
