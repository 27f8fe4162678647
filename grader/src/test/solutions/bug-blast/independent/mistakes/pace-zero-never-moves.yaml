title: A Zumi with a pace of 0 never moves
rule: zumi.timer
hint: >-
  A level may give 0 as the number of ticks for each move. Treat it as 1, so that the Zumi acts on every turn.
edits:
  - file: Roamer.java
    find: 'waited >= game()'
    replace: 'waited == game()'
