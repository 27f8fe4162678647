title: A diagonal bullet flies 25 a tick along each axis
rule: bullet.flight
needs: [player.diagonal, player.facing]
board: |
  ###
  #11
  #11
steps:
  - press: s+d+space
  - wait: 3
  - within: 1
    expect: {bullet: [{at: [203, 203], angle: 45}]}
