title: The status line is set at the end of the tick
edits:
  - file: StudentWorld.java
    find: 'showStatusLine();'
    replace: ''
  - file: StudentWorld.java
    find: 'showExitsIfClear();'
    replace: |-
      showExitsIfClear();
              showStatusLine();
