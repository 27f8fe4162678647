title: Three Simple Zumi killed by one sprayer pay 300
rule: zumi.score
hidden: true
dice: {direction: [down], goodie-drop: [50]}
maze: |
  #######
  ###  ##
  #ss@ s#
  #######
steps:
  - press: space up right
  - wait: 43
    expect: {simple-zumi: [], score: 300, lives: 3}
