title: A click fires at the angle of the tick before
rule: shot.fire
hint: Turn the cannon to the pointer first, and then fire.
edits:
  - file: Cannon.java
    find: 'getWorld().getPointer()'
    replace: |-
      double before = getAngle();
      getWorld().getPointer()
  - file: Cannon.java
    find: 'pathAt(getAngle())'
    replace: 'pathAt(before)'
