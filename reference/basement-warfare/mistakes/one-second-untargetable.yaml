title: A player is untargetable for only one second
rule: hit.untargetable
hint: >-
  A hit protects a player for two seconds, which is 120 ticks.
edits:
  - file: Player.java
    find: 'UNTARGETABLE_TICKS = 120'
    replace: 'UNTARGETABLE_TICKS = 60'
