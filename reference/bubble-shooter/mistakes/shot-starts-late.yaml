title: A shot does not move on the tick of the click
rule: shot.fire
hint: Fire first and move the shot afterwards, in the same tick.
edits:
  - file: StudentWorld.java
    find: 'List.of(cannon, shot)'
    replace: 'List.of(shot, cannon)'
