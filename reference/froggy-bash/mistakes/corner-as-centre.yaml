title: The player is placed by its top-left corner
rule: player.layout
hint: >-
  An object's position is its centre, and the player's starts at (105, 129.375).
edits:
  - file: Player.java
    find: 'START_X = 105'
    replace: 'START_X = 100'
  - file: Player.java
    find: 'Y = 129.375'
    replace: 'Y = 120'
