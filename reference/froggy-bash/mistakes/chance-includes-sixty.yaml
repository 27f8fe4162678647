title: A roll of $(spawnChance) brings a frog
rule: spicy.timing
hint: >-
  The faces start at 0, so $(spawnChance)% is the rolls from 0 to $(spawnChance - 1).
edits:
  - file: Spawner.java
    find: '< PERCENT_CHANCE'
    replace: '<= PERCENT_CHANCE'
