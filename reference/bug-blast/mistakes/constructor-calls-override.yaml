title: A constructor calls an overridden method
rule: zumi.score
hint: >-
  A Complex Zumi pays nothing. If a parent's constructor calls a method that a subclass overrides, the subclass's
  fields are still 0 at that moment; pass the value to the constructor instead.
edits:
  - file: Zumi.java
    find: 'private int ticksWaited;'
    replace: |-
      private final int reward;
          private int ticksWaited;
  - file: Zumi.java
    find: 'this.ticksPerMove = ticksPerMove;'
    replace: |-
      this.ticksPerMove = ticksPerMove;
              reward = points();
  - file: Zumi.java
    find: 'world.increaseScore(points());'
    replace: 'world.increaseScore(reward);'
  - file: ComplexZumi.java
    find: 'public ComplexZumi('
    replace: |-
      private int worth = POINTS;

          public ComplexZumi(
  - file: ComplexZumi.java
    find: 'return POINTS;'
    replace: 'return worth;'
