title: The guide stays while a shot flies
rule: guide.update
hint: Show the guide only while the cannon is loaded.
edits:
  - file: StudentWorld.java
    find: 'shot.isFlying() ? List.of() : '
    replace: ''
