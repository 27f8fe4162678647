title: The bonus is lowered at the start of the tick
edits:
  - file: StudentWorld.java
    find: 'bonus = Math.max(0, bonus - 1);'
    replace: ''
  - file: StudentWorld.java
    find: 'showStatusLine();'
    replace: |-
      bonus = Math.max(0, bonus - 1);
              showStatusLine();
