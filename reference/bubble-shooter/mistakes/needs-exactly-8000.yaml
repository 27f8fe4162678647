title: Only a score of exactly 8000 wins
rule: end.points
hint: One shot can jump past 8000. Any score of 8000 or more wins.
edits:
  - file: StudentWorld.java
    find: 'getScore() >='
    replace: 'getScore() =='
