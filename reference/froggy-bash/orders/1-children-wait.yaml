title: Children take their first turn on the tick after their birth
edits:
  - file: StudentWorld.java
    find: |-
      for (int index = 0; index < actors.size(); index++) {
                  actors.get(index).doSomething();
    replace: |-
      for (Actor actor : List.copyOf(actors)) {
                  actor.doSomething();
