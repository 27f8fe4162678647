title: A shot does not move on the tick of the click
rule: shot.fire
hint: Fire first and move the shot afterwards, in the same tick.
edits:
  - file: StudentWorld.java
    find: 'cannon.obey(shot);'
    replace: ''
  - file: StudentWorld.java
    find: 'Optional<Cell> landing = shot.advance();'
    replace: |-
      Optional<Cell> landing = shot.advance();
      cannon.obey(shot);
