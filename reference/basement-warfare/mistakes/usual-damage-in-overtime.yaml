title: A hit in overtime takes only the usual damage
rule: overtime.hit
hint: >-
  In overtime a hit takes all of a player's health, so the first one wins.
edits:
  - file: Player.java
    find: 'getWorld().isOvertime() ? 0 : '
    replace: ''
