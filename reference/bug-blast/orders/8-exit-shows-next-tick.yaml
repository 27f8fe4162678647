title: The exits appear as the next tick begins
edits:
  - file: StudentWorld.java
    find: 'showExitsIfClear();'
    replace: ''
  - file: StudentWorld.java
    find: 'giveTurns();'
    replace: |-
      showExitsIfClear();
              giveTurns();
