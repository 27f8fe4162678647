title: A press fires one bullet of $(bulletSize) by $(bulletSize), the way that the player faces
rule: shot.fire
board: |
  ###
  #11
  #11
steps:
  - press: space
    expect: {bullet: [{at: [{min: 100, max: 200}, 100], width: $(bulletSize), height: $(bulletSize), angle: 0}]}
