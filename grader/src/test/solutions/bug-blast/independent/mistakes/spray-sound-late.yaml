title: The spray's sound is a tick late
rule: sprayer.fuse
hint: >-
  The sound comes a tick after the spray appears. Play it in the turn in which the sprayer goes off.
edits:
  - file: Canister.java
    find: 'game().playSound(SoundId.SPRAY);'
    replace: 'game().queueSpraySound();'
  - file: MazeGame.java
    find: 'private int bonus;'
    replace: "private int bonus;\n    private int spraySounds;"
  - file: MazeGame.java
    find: '    void escape() {'
    replace: "    void queueSpraySound() {\n        spraySounds++;\n    }\n\n    void escape() {"
  - file: MazeGame.java
    find: '        // By index,'
    replace: "        for (; spraySounds > 0; spraySounds--) {\n            playSound(SoundId.SPRAY);\n        }\n        // By index,"
  - file: MazeGame.java
    find: 'plan = level;'
    replace: "plan = level;\n        spraySounds = 0;"
