title: All the frogs move, and then the world looks for touches
edits:
  - file: Frog.java
    find: 'getWorld().hitPlayerTouchedBy(this);'
    replace: |-
      }

          void collide() {
              getWorld().hitPlayerTouchedBy(this);
  - file: StudentWorld.java
    find: |-
      for (int i = 0; i < frogs.size(); i++) {
                  frogs.get(i).doSomething();
    replace: |-
      frogs.forEach(Frog::doSomething);
              for (Frog frog : List.copyOf(frogs)) {
                  frog.collide();
