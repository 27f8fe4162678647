title: The match is won with far too few points
rule: end.points
hint: It takes 8000 points. Is a small number left over from testing?
edits:
  - file: StudentWorld.java
    find: '>= WINNING_SCORE'
    replace: '>= 10'
