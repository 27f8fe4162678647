title: The exit's sound repeats on every tick
rule: exit.reveal
hint: The end of the tick does not ask whether the doors are open already.
edits:
  - file: MazeGame.java
    find: 'phase == Phase.HUNTING && count'
    replace: 'count'
