title: A landed shot stays on the screen
rule: land.ceiling
hint: Call removeFromScreen() on the shot when it becomes a bubble, or move it back to the cannon.
edits:
  - file: StudentWorld.java
    find: 'shot.removeFromScreen();'
    replace: ''
