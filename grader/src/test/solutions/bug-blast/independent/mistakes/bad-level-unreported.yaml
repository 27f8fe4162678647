title: A bad level is treated as a missing one
rule: level.bad
hint: The catch block returns what a missing file would.
edits:
  - file: MazeGame.java
    find: 'return GameStatus.LEVEL_ERROR;'
    replace: 'return getLevel() == 0 ? GameStatus.NO_FIRST_LEVEL : GameStatus.PLAYER_WON;'
