title: Damage drops double each other
rule: drop.damage
hint: >-
  A second damage drop only starts the 600 ticks over. The damage stays at 100.
edits:
  - file: Player.java
    find: 'private boolean locked;'
    replace: 'private boolean locked; private int factor;'
  - file: Player.java
    find: '2 * DAMAGE'
    replace: 'factor * DAMAGE'
  - file: Player.java
    find: 'damageBonus.set(BONUS_TICKS);'
    replace: 'factor = damageBonus.isRunning() ? 2 * factor : 2; damageBonus.set(BONUS_TICKS);'
