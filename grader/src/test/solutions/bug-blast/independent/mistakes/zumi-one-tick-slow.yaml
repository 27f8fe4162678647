title: A Zumi moves every N + 1 ticks
rule: zumi.timer
hint: The wait is compared with > instead of >=.
edits:
  - file: Roamer.java
    find: 'waited >= game()'
    replace: 'waited > game()'
