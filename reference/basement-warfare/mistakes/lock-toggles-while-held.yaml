title: The lock toggles on every tick that its key is held
rule: player.lock
hint: >-
  Use wasPressed for the lock key. isHeld is true on every tick until the key comes up.
edits:
  - file: Player.java
    find: 'wasPressed(controls.lock())'
    replace: 'isHeld(controls.lock())'
