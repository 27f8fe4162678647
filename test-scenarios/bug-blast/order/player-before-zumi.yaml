title: A Zumi finds the player on the tick of the player's step
rule: world.order
dice: {direction: [right]}
maze: |
  ####
  #s##
  #@s#
  ####
steps:
  # So the player is never seen standing on one.
  - press: right up
    always: {player: {excludes: [[2, 1], [1, 2]]}}
    sometime: {status: PLAYER_DIED}
