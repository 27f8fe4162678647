title: The opening grace ends a tick early
rule: player.grace
hint: >-
  The player is still safe on tick 60. The first tick is tick 1, and the first deadly one is tick 61.
edits:
  - file: Player.java
    find: 'turns > GRACE_TICKS'
    replace: 'turns >= GRACE_TICKS'
