title: A player is untargetable for only half as long as it should be
rule: hit.untargetable
hint: >-
  A hit protects a player for $(untargetable) ticks.
edits:
  - file: Player.java
    find: 'set(UNTARGETABLE_TICKS)'
    replace: 'set(UNTARGETABLE_TICKS / 2)'
