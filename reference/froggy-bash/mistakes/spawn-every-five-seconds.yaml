title: Extra frogs come every 5 seconds
rule: spicy.timing
hint: >-
  The roll is made every 7 seconds, which is every 420 ticks.
edits:
  - file: Spawner.java
    find: 'PERIOD = 420'
    replace: 'PERIOD = 300'
