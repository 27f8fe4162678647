title: The bonus goes below 0
rule: level.bonus
hint: The bonus is lowered with no floor.
edits:
  - file: MazeGame.java
    find: 'bonus = Math.max(0, bonus - 1);'
    replace: 'bonus--;'
