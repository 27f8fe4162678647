title: A mouse uses its own random numbers
rule: mouse.walk
hint: >-
  Your mice do not go the way that the heading die says. Take every random choice from the world's dice, because a
  scenario cannot script a generator of your own.
edits:
  - file: Mouse.java
    find: 'world.roll(Dice.HEADING, this)'
    replace: 'Heading.values()[new java.util.Random().nextInt(4)]'
