title: Old guide lines stay on the screen
rule: guide.update
hint: Call removeFromScreen() on the old lines, or hide them, before you show new ones.
edits:
  - file: Guide.java
    find: 'lines.remove(0).removeFromScreen();'
    replace: 'lines.remove(0);'
