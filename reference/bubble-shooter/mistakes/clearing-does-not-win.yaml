title: An empty board does not win
rule: end.clear
hint: >-
  There are two ways to win: 8000 points, or no bubbles left.
edits:
  - file: StudentWorld.java
    find: ' || board.isEmpty()'
    replace: ''
