title: A shielded hit leaves the player targetable
rule: drop.shield
hint: >-
  A hit that takes a shield still makes the player untargetable for $(untargetable) ticks.
edits:
  - file: Player.java
    find: 'getWorld().playSound(SoundId.SHIELD_BLOCK);'
    replace: 'getWorld().playSound(SoundId.SHIELD_BLOCK); untargetable.set(0);'
