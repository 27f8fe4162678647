title: A player beside the spray is unharmed, and one in it is killed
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
  - wait: $(3 * sprayLifetime)
    never: {anyOf: [{lives: {max: 2}}, {heard: {player-die: {min: 1}}}]}
  - press: space left
  - until: {anyOf: [{lives: {max: 2}}, {heard: {player-die: {min: 1}}}]}
    limit: $(4 * fuse)
