title: A Zumi uses its own random numbers
rule: zumi.walk
hint: >-
  Your Zumi do not go the way that the direction die says. Take every random choice from the world's dice, because a
  scenario cannot script a generator of your own.
edits:
  - file: Zumi.java
    find: 'private int ticksWaited;'
    replace: |-
      private final java.util.Random random = new java.util.Random(System.nanoTime());
          private int ticksWaited;
  - file: Zumi.java
    find: 'getWorld().roll(Dice.DIRECTION, this)'
    replace: 'Direction.values()[random.nextInt(4)]'
