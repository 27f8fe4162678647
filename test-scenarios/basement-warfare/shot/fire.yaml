title: A shot leaves from the player's centre, the way that it faces
rule: shot.fire
board: |
  ###
  #11
  #11
steps:
  - press: space
  - within: 1
    expect: {bullet: [{at: [135, 100], width: 4, height: 4, angle: 0}]}
