title: The player's death ends the tick, so later spray kills nothing
rule: world.order.stop
dice: {direction: [left], goodie-drop: [50]}
# The right arm, where the player stands, comes after the left one and before the upper one.
maze: |
  #####
  ##s##
  #s@ #
  #####
steps:
  - press: space right
  - until: {status: PLAYER_DIED}
    needs: spray.player
    limit: $(4 * fuse)
    expect: {anyOf: [{heard: {enemy-die: 1}}, {score: $(simplePoints)}]}
