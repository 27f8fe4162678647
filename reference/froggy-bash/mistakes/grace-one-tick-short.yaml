title: The opening grace ends a tick early
rule: player.grace
hint: >-
  The player is still safe on tick $(grace). The first tick is tick 1, and the first deadly one is tick $(grace + 1).
edits:
  - file: Player.java
    find: 'turns > GRACE_TICKS'
    replace: 'turns >= GRACE_TICKS'
