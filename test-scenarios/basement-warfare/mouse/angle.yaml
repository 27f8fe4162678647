title: A mouse's angle follows its heading when it turns
rule: mouse.walk
dice: {heading: [right], whim: [100, 0, 100, 100], turn: [clockwise]}
board: |
  ####
  #
  #
  #  m
steps:
  - until: {mouse: [{y: {min: 176}}]}
    limit: 20
    needs: mouse.whim
    expect: {mouse: [{angle: 90}]}
