title: A brick grows back on the player
rule: brick.regrow
hint: >-
  The player is not in your list of actors, but it holds a brick back like anything else on the square.
edits:
  - file: StudentWorld.java
    find: '!player.isAt(x, y) && livingActorsAt(x, y).isEmpty()'
    replace: 'livingActorsAt(x, y).isEmpty()'
