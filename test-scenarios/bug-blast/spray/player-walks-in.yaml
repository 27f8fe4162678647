title: Spray kills a player who walks into it
rule: spray.player
maze: |
  #####
  #   #
  # @ #
  #   #
  #####
steps:
  - press: space left right right down up up
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
    never: {anyOf: [{lives: {max: 2}}, {heard: {player-die: {min: 1}}}]}
  - press: left down
  - within: 1
    expect: {anyOf: [{lives: {max: 2}}, {heard: {player-die: {min: 1}}}]}
