title: A player is untargetable for only one second
rule: hit.untargetable
hint: >-
  A hit protects a player for two seconds, which is 120 ticks.
edits:
  - file: Player.java
    find: 'set(UNTARGETABLE_TICKS)'
    replace: 'set(UNTARGETABLE_TICKS / 2)'
