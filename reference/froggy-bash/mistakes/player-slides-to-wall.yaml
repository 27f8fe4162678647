title: The player is moved up to the wall
rule: player.walls
hint: >-
  A step that does not fit is refused whole, and the player stays where it was.
edits:
  - file: Player.java
    find: |-
      if (x > WALL_GAP && x < Room.WIDTH - WALL_GAP) {
                  moveTo(x, Y);
              }
    replace: 'moveTo(Math.max(WALL_GAP, Math.min(x, Room.WIDTH - WALL_GAP)), Y);'
