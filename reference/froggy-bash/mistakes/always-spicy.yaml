title: Extra frogs come in every match
rule: spicy.timing
hint: >-
  Roll for an extra frog only if Options.of(world).spicy() is true.
edits:
  - file: StudentWorld.java
    find: 'Options.of(this).spicy()'
    replace: 'true'
