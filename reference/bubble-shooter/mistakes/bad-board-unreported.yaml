title: A faulty board file is ignored
rule: board.bad
hint: When Layout.load throws BadLevelException, init returns LEVEL_ERROR.
edits:
  - file: StudentWorld.java
    find: 'return GameStatus.LEVEL_ERROR;'
    replace: 'hangRandomRows();'
