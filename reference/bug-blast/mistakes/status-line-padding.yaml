title: The status line's padding is wrong
rule: status.line
hint: >-
  The status line must match character for character. Check the two spaces between fields, the zeros before the score,
  level and lives, and the spaces that right-align the bonus in six places.
edits:
  - file: StudentWorld.java
    find: 'Bonus: %6d'
    replace: 'Bonus: %d'
