title: Speed drops add up
rule: drop.speed
hint: >-
  A second speed drop only starts the 600 ticks over. The speed stays at 4.
edits:
  - file: Player.java
    find: 'private boolean locked;'
    replace: 'private boolean locked; private int boosts;'
  - file: Player.java
    find: 'SPEED + 1'
    replace: 'SPEED + boosts'
  - file: Player.java
    find: 'speedBonus.set(BONUS_TICKS);'
    replace: 'boosts = speedBonus.isRunning() ? boosts + 1 : 1; speedBonus.set(BONUS_TICKS);'
