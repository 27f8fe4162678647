title: A blocked Zumi acts again on its next turn
rule: zumi.timer
hint: >-
  A blocked step uses up the action. The Zumi waits its full number of turns again, whether or not it moved.
edits:
  - file: Roamer.java
    find: 'heading = game().roll(Dice.DIRECTION, this);'
    replace: "heading = game().roll(Dice.DIRECTION, this);\n            waited = game().option(breed.pace());"
