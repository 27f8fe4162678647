title: A Zumi moves on its first turn
rule: zumi.timer
hint: >-
  Your Zumi act on turns 1, N + 1 and so on. They should wait first, and act on turns N, 2N and so on, so check what the
  count starts at.
edits:
  - file: Roamer.java
    find: 'this.breed = breed;'
    replace: "this.breed = breed;\n        waited = game.option(breed.pace()) - 1;"
