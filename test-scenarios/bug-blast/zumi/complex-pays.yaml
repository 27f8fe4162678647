title: A Complex Zumi pays 500
rule: zumi.score
needs: [complex.wander]
dice: {direction: [down], goodie-drop: [50]}
maze: |
  #####
  #  ##
  #@ c#
  #####
steps:
  - press: space up right
  - wait: 34
    always: {score: 0}
  - wait: 9
    expect: {complex-zumi: [], score: 500, lives: 3}
