title: The dead are never taken off the screen
rule: world.dead
hint: >-
  Dead actors are still showing. Taking an actor out of your list does not hide it, so call removeFromScreen on it as
  well.
edits:
  - file: MazeGame.java
    find: "        dead.forEach(Piece::removeFromScreen);\n"
    replace: ''
