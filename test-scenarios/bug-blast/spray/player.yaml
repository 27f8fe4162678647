title: Spray kills the player on one of its arms
rule: spray.player
maze: |
  ####
  #@ #
  ####
steps:
  - press: space right
  - wait: 5
    never: {anyOf: [{lives: {max: 2}}, {heard: {player-die: {min: 1}}}]}
  - until: {anyOf: [{lives: {max: 2}}, {heard: {player-die: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
