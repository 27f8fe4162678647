title: Only the player's own check knows about walk-through
rule: goodie.ghost
hint: >-
  A touch is checked twice: by the player, and by the Zumi on its turn. Both checks must spare a player with walk-
  through.
edits:
  - file: Zumi.java
    find: 'touchesPlayer() && isDeadlyTo(getWorld().getPlayer())'
    replace: 'touchesPlayer()'
