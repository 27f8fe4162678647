title: A score of exactly 8000 does not win
rule: end.points
hint: 8000 is enough.
edits:
  - file: StudentWorld.java
    find: 'getScore() >='
    replace: 'getScore() >'
