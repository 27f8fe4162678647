title: The bonus goes below 0
rule: level.bonus
hint: >-
  The bonus stops falling when it reaches 0, so a slow finish never takes points away.
edits:
  - file: StudentWorld.java
    find: 'bonus = Math.max(0, bonus - 1);'
    replace: 'bonus--;'
