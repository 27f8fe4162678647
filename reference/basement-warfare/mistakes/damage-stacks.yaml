title: Damage drops double each other
rule: drop.damage
hint: >-
  A second damage drop only starts the $(damageTicks) ticks over. The damage stays at $(bonusDamage).
edits:
  - file: Player.java
    find: 'private boolean locked;'
    replace: 'private boolean locked; private int factor;'
  - file: Player.java
    find: '? BONUS_DAMAGE'
    replace: '? factor * BONUS_DAMAGE'
  - file: Player.java
    find: 'damageBonus.set(DAMAGE_BONUS_TICKS);'
    replace: 'factor = damageBonus.isRunning() ? 2 * factor : 1; damageBonus.set(DAMAGE_BONUS_TICKS);'
