title: Colours come from Random, not from the dice
rule: board.random
hint: Take every colour from roll(Dice.BOARD) or roll(Dice.AMMO). A scenario cannot script any other source.
edits:
  - file: StudentWorld.java
    find: 'roll(Dice.BOARD)'
    replace: 'playmark.bubbleshooter.Colour.values()[(int) (Math.random() * 5)]'
