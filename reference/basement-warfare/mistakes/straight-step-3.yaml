title: A straight step is as short as a diagonal one
rule: player.move
hint: >-
  A straight step is Math.round(speed * 1.414) long, which is 4. Only a diagonal one is 3 along each axis.
edits:
  - file: Player.java
    find: 'way.stride(speedBonus.isRunning() ? SPEED + 1 : SPEED)'
    replace: 'speedBonus.isRunning() ? SPEED + 1 : SPEED'
