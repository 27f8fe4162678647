title: A sprayer can be dropped on an exit's square
rule: sprayer.drop
needs: [zumi.layout]
# Only a brick or a sprayer is in a sprayer's way. The walled-in Zumi keeps the exits hidden.
dice: {direction: [down]}
maze: |
  ######
  #e####
  #@e#s#
  ######
steps:
  - press: right up space
  - wait: 2
    always: {anyOf: [{sprayer: [[2, 1]]}, {sprayer: [[1, 2]]}]}
