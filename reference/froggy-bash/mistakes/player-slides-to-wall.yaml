title: The player is moved up to the wall
rule: player.walls
hint: >-
  A step that does not fit is refused whole, and the player stays where it was.
edits:
  - file: Player.java
    find: |-
      if (x > WIDTH / 2 && x < Room.WIDTH - WIDTH / 2) {
                  moveTo(x, Y);
              }
    replace: 'moveTo(Math.max(WIDTH / 2, Math.min(x, Room.WIDTH - WIDTH / 2)), Y);'
