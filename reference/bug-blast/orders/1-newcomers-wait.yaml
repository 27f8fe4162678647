title: An actor made during a tick takes its first turn on the next
edits:
  - file: StudentWorld.java
    find: 'player.doSomething();'
    replace: |-
      List<Actor> present = new ArrayList<>(actors);
              player.doSomething();
  - file: StudentWorld.java
    find: |-
      for (int i = 0; i < actors.size(); i++) {
                  giveTurn(actors.get(i));
    replace: |-
      for (Actor actor : present) {
                  giveTurn(actor);
