title: Speed drops add up
rule: drop.speed
hint: >-
  A second speed drop only starts the $(speedTicks) ticks over. The speed stays at $(bonusSpeed).
edits:
  - file: Player.java
    find: 'private boolean locked;'
    replace: 'private boolean locked; private int boosts;'
  - file: Player.java
    find: '? BONUS_SPEED'
    replace: '? BONUS_SPEED + boosts'
  - file: Player.java
    find: 'speedBonus.set(SPEED_BONUS_TICKS);'
    replace: 'boosts = speedBonus.isRunning() ? boosts + 1 : 0; speedBonus.set(SPEED_BONUS_TICKS);'
