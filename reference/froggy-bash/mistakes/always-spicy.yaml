title: Extra frogs come in every match
rule: spicy.timing
hint: >-
  Roll for an extra frog only if Options.isSpicy is true.
edits:
  - file: StudentWorld.java
    find: 'Options.isSpicy(this)'
    replace: 'true'
