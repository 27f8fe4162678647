title: The list of actors changes during a for-each loop
rule: sprayer.fuse
hint: >-
  An actor added another to the list while a for-each loop was going through it, which Java does not allow. Loop in a
  way that lets the list grow, and remove the dead only afterwards.
edits:
  - file: StudentWorld.java
    find: |-
      for (int i = 0; i < actors.size(); i++) {
                  giveTurn(actors.get(i));
    replace: |-
      for (Actor actor : actors) {
                  giveTurn(actor);
