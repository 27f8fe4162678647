title: A second drop adds to the bonus's time
rule: drop.speed
hint: >-
  A drop sets its countdown to $(speedTicks), whatever was left of it.
edits:
  - file: Player.java
    find: 'speedBonus.set(SPEED_BONUS_TICKS);'
    replace: 'speedBonus.set(SPEED_BONUS_TICKS + speedBonus.secondsLeft() * 60);'
