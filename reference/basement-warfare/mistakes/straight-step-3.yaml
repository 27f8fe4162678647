title: A straight step is as short as a diagonal one
rule: player.move
alsoBreaks: [drop.speed]
hint: >-
  A straight step is Math.round(speed * 1.414) long, which is 4. Only a diagonal one is 3 along each axis.
edits:
  - file: Player.java
    find: 'way.stride(speedBonus.isRunning() ? BONUS_SPEED : SPEED)'
    replace: 'speedBonus.isRunning() ? BONUS_SPEED : SPEED'
