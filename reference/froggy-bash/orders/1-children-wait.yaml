title: Children take their first turn on the tick after their birth
edits:
  - file: StudentWorld.java
    find: |-
      for (int i = 0; i < frogs.size(); i++) {
                  frogs.get(i).doSomething();
    replace: |-
      for (Frog frog : List.copyOf(frogs)) {
                  frog.doSomething();
