title: A large payment earns only one life at a time
rule: player.earned-life
hint: >-
  A bonus can carry the score past several multiples at once. Give all of their lives in that tick.
edits:
  - file: StudentWorld.java
    find: 'while (getScore() >= scoreForNextLife) {'
    replace: 'if (getScore() >= scoreForNextLife) {'
