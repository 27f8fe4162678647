title: The tick goes on after the player dies
rule: world.order.stop
hint: >-
  Actors still take their turns after the player has been killed. Check on the player after every single turn, and
  return at once.
edits:
  - file: MazeGame.java
    find: "            if (!hero.inPlay()) {\n                playSound(SoundId.PLAYER_DIE);\n                decLives();\n                return GameStatus.PLAYER_DIED;\n            }\n"
    replace: ''
  - file: MazeGame.java
    find: '        endTick();'
    replace: "        if (!hero.inPlay()) {\n            playSound(SoundId.PLAYER_DIE);\n            decLives();\n            return GameStatus.PLAYER_DIED;\n        }\n        endTick();"
