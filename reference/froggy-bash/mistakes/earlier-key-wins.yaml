title: The earlier of two held keys wins
rule: player.keys
hint: >-
  The key that was pressed last decides the way.
edits:
  - file: Steering.java
    find: 'held.push(button);'
    replace: 'held.addLast(button);'
