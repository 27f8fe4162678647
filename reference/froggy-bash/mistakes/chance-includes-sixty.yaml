title: A roll of 60 brings a frog
rule: spicy.timing
hint: >-
  The faces start at 0, so 60% is the rolls from 0 to 59.
edits:
  - file: Spawner.java
    find: '< PERCENT_CHANCE'
    replace: '<= PERCENT_CHANCE'
