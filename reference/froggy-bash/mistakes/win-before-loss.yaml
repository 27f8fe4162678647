title: A win is checked before a loss
rule: world.order.ending
hint: >-
  A tick that both removes the last frog and kills the player, or ends the time, is a loss.
edits:
  - file: StudentWorld.java
    find: 'if (!player.isAlive() || tick == TIME_LIMIT) {'
    replace: 'if (!frogs.isEmpty() && (!player.isAlive() || tick == TIME_LIMIT)) {'
