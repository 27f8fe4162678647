title: A new actor goes to the front of the line, and waits for the next tick
edits:
  - file: StudentWorld.java
    find: 'actors.add(actor);'
    replace: 'actors.add(playing ? 0 : actors.size(), actor);'
  - file: StudentWorld.java
    find: 'private boolean exitsShown;'
    replace: |-
      private boolean exitsShown;
          private boolean playing;
  - file: StudentWorld.java
    find: 'level = newLevel;'
    replace: |-
      level = newLevel;
              playing = false;
  - file: StudentWorld.java
    find: 'player.doSomething();'
    replace: |-
      playing = true;
              List<Actor> present = new ArrayList<>(actors);
              player.doSomething();
  - file: StudentWorld.java
    find: |-
      for (int i = 0; i < actors.size(); i++) {
                  giveTurn(actors.get(i));
    replace: |-
      for (Actor actor : present) {
                  giveTurn(actor);
