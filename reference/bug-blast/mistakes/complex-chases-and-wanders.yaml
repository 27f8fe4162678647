title: A Complex Zumi counts down twice, and wanders as well as chasing
rule: complex.chase
alsoBreaks: [zumi.timer]
hint: >-
  After a step of the chase, your Complex Zumi goes on to take a Simple Zumi's turn too. Count each turn once, and
  either chase or wander.
edits:
  - file: ComplexZumi.java
    find: 'step(way.get());'
    replace: |-
      step(way.get());
                  chased = true;
  - file: ComplexZumi.java
    find: 'public ComplexZumi('
    replace: |-
      private boolean chased;

          public ComplexZumi(
  - file: ComplexZumi.java
    find: 'private Optional<Direction> wayToPlayer() {'
    replace: |-
      @Override
          public void doSomething() {
              chased = false;
              super.doSomething();
              if (chased) {
                  wander();
                  super.doSomething();
              }
          }

          private Optional<Direction> wayToPlayer() {
