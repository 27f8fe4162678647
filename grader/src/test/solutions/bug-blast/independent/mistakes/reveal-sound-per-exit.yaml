title: The reveal sound plays once for each exit
rule: exit.reveal
hint: >-
  The sound plays once when the exits appear, however many there are. Play it outside the loop that shows them.
edits:
  - file: MazeGame.java
    find: "            playSound(SoundId.REVEAL_EXIT);\n"
    replace: ''
  - file: MazeGame.java
    find: 'door.setVisible(true);'
    replace: "door.setVisible(true);\n                    playSound(SoundId.REVEAL_EXIT);"
