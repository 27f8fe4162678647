title: Spray kills a player who stays on the sprayer
rule: spray.player
hidden: true
maze: |
  # @
  ###
steps:
  - press: space
  - wait: 5
    never: {anyOf: [{lives: {max: 2}}, {heard: {player-die: {min: 1}}}]}
  - until: {anyOf: [{lives: {max: 2}}, {heard: {player-die: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
