title: Holding the shoot key keeps firing
rule: shot.fire
hint: >-
  Each shot needs a fresh press. Use wasPressed for the shoot key, not isHeld.
edits:
  - file: Player.java
    find: 'wasPressed(controls.shoot())'
    replace: 'isHeld(controls.shoot())'
