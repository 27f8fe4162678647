title: The file's name is wrong from level 10 on
rule: level.files
hint: The format has a fixed 0 in front of the number.
edits:
  - file: MazeGame.java
    find: 'level%02d.dat'
    replace: 'level0%d.dat'
