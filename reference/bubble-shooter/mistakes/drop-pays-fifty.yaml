title: A dropped bubble scores 50
rule: score.drop
hint: A bubble that drops is worth 100, twice as much as one that pops.
edits:
  - file: Bubble.java
    find: 'leave(DROP_POINTS)'
    replace: 'leave(50)'
