title: A bad level is treated as a missing one
rule: level.bad
hint: >-
  A file that exists but is faulty is not the same as no file. When the loader throws, init should return LEVEL_ERROR.
edits:
  - file: StudentWorld.java
    find: 'return GameStatus.LEVEL_ERROR;'
    replace: 'loaded = Optional.empty();'
