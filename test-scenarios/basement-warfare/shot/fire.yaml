title: A shot is first seen one tick's flight from the player
rule: shot.fire
board: |
  ###
  #11
  #11
steps:
  - press: space
    expect: {bullet: [{at: [135, 100], width: 4, height: 4, angle: 0}]}
