title: cleanUp leaves objects on the screen
rule: level.restart
hint: >-
  Objects from the last attempt are still showing. Dropping an actor from your list does not take it off the screen,
  so cleanUp has to do that for each one.
edits:
  - file: StudentWorld.java
    find: |-
      for (Actor actor : actors) {
                  actor.removeFromScreen();
              }
              actors.clear();
    replace: 'actors.clear();'
