title: A sprayer's strength is decided when it goes off
rule: sprayer.strong
hint: >-
  What counts is whether the power was on at the drop. Let the sprayer remember that, instead of asking the player
  later.
edits:
  - file: BugSprayer.java
    find: 'distance <= reach'
    replace: 'distance <= (getWorld().getPlayer().hasMoreSprayers() ? REACH + 1 : REACH)'
