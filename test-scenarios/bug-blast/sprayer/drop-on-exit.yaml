title: A sprayer can be dropped on an exit's square
rule: sprayer.drop
needs: [zumi.layout]
# Only a brick or a sprayer is in a sprayer's way. The walled-in Zumi keeps the exit hidden.
dice: {direction: [down]}
maze: |
  ######
  #@e#s#
  ######
steps:
  - press: right space
  - wait: 2
    expect: {sprayer: [[2, 1]], player: [[2, 1]]}
