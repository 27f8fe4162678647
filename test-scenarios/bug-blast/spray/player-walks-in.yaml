title: Spray kills a player who walks into it
rule: spray.player
needs: [sprayer.fuse]
maze: |
  #####
  #   #
  # @ #
  #   #
  #####
steps:
  - press: space left right right down up up
  # The step comes on the spray's second turn. It is counted, since a player who acts last would see the spray too late.
  - wait: $(fuse - 7)
    never: {anyOf: [{lives: {max: 2}}, {heard: {player-die: {min: 1}}}]}
  - press: left down
  - until: {anyOf: [{lives: {max: 2}}, {heard: {player-die: {min: 1}}}]}
    limit: $(fuse)
