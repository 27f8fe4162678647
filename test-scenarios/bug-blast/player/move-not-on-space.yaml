title: Space does not move the player, and the direction keys do
rule: player.move
needs: [sprayer.drop]
maze: |
  #  @
  #
  #####
steps:
  - press: space space
    always: {player: [[3, 2]]}
  - press: right up
    expect: {player: {count: 1, excludes: [[3, 2]]}}
