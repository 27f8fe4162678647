title: Only one exit is revealed
rule: exit.reveal
hint: >-
  A maze may have several exits, and all of them appear together. Do not keep just one, or stop at the first.
edits:
  - file: StudentWorld.java
    find: 'actor.onMazeCleared();'
    replace: |-
      actor.onMazeCleared();
                      if (actor instanceof Exit) {
                          break;
                      }
