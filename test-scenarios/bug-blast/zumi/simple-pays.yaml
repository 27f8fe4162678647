title: A Simple Zumi pays 100
rule: zumi.score
dice: {direction: [down], goodie-drop: [50]}
maze: |
  #####
  #  ##
  #@s #
  #####
steps:
  - press: space up right
  - wait: 34
    always: {score: 0}
  - wait: 9
    expect: {simple-zumi: [], score: 100, lives: 3}
