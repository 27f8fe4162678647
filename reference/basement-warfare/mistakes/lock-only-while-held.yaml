title: The lock lasts only while its key is held
rule: player.lock
hint: >-
  The lock is a toggle: one press turns it on, and it stays on until the next.
edits:
  - file: Player.java
    find: 'if (!locked)'
    replace: 'if (!getWorld().isHeld(side.controls().lock()))'
