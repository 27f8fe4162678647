title: Health stops at 100
rule: drop.health
hint: >-
  A health drop always gives $(healthGain). There is no upper limit.
edits:
  - file: Player.java
    find: 'health += amount;'
    replace: 'health = Math.min(STARTING_HEALTH, health + amount);'
