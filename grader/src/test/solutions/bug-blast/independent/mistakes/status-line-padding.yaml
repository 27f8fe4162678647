title: The status line's padding is wrong
rule: status.line
hint: The bonus is padded with zeros like the other fields.
edits:
  - file: MazeGame.java
    find: 'Bonus: %6d'
    replace: 'Bonus: %06d'
