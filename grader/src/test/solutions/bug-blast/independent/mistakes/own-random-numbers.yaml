title: A Zumi uses its own random numbers
rule: zumi.walk
hint: Each bug picks its heading with a Random of its own.
edits:
  - file: Roamer.java
    find: 'import playmark.bugblast.Dice;'
    replace: |-
      import java.util.Random;
      import playmark.bugblast.Dice;
  - file: Roamer.java
    find: '    private Direction heading;'
    replace: |2-
          private final Random random = new Random();
          private Direction heading;
  - file: Roamer.java
    find: 'game.roll(Dice.DIRECTION, this)'
    replace: 'Direction.values()[random.nextInt(4)]'
  - file: Roamer.java
    find: 'game().roll(Dice.DIRECTION, this)'
    replace: 'Direction.values()[random.nextInt(4)]'
