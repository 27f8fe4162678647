title: A dropped bubble scores 50
rule: score.drop
hint: A bubble that drops is worth $(dropPoints), which is more than one that pops.
edits:
  - file: Bubble.java
    find: 'leave(DROP_POINTS)'
    replace: 'leave(50)'
