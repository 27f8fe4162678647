title: Only one exit is revealed
rule: exit.reveal
hint: >-
  A maze may have several exits, and all of them appear together. Do not keep just one, or stop at the first.
edits:
  - file: MazeGame.java
    find: 'door.setVisible(true);'
    replace: "door.setVisible(true);\n                    break;"
