title: A shot goes the way of this tick's step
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
  - wait: 1
    expect: {bullet: {includes: [{x: 300}], excludes: [{y: {min: 185, max: 215}}]}}
