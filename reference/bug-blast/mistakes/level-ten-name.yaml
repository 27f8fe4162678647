title: The file's name is wrong from level 10 on
rule: level.files
hint: >-
  Pad the level's number to two digits instead of always putting a 0 in front. Level 10 is in level10.dat, not
  level010.dat.
edits:
  - file: StudentWorld.java
    find: 'String.format(Locale.ROOT, "level%02d.dat", getLevel())'
    replace: '"level0" + getLevel() + ".dat"'
