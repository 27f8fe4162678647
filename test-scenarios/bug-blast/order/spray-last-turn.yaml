title: Spray kills a player who steps into it on its last turn
rule: world.order.last-turn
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
  - wait: $(sprayLifetime - 2)
    expect: {not: {anyOf: [{lives: {max: 2}}, {heard: {player-die: {min: 1}}}]}}
  - press: down
    expect: {anyOf: [{lives: {max: 2}}, {heard: {player-die: {min: 1}}}]}
