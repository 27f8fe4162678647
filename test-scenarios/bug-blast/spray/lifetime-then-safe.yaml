title: Where spray has been, the player is safe
rule: spray.lifetime
hidden: true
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
  - wait: $(sprayLifetime + 1)
  - press: left down
    expect: {anyOf: [{player: [{x: 2}]}, {player: [{y: 2}]}]}
  - wait: 2
    always: {not: {anyOf: [{lives: {max: 2}}, {heard: {player-die: {min: 1}}}]}}
