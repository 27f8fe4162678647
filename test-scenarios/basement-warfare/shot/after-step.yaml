title: A shot starts where this tick's step ends, and goes the new way
rule: shot.fire
needs: [player.facing]
board: |
  #######
  #
  #
  #    22
  #    22
steps:
  - press: enter+down
  - within: 1
    expect: {bullet: [{at: [300, 239], angle: 90}]}
