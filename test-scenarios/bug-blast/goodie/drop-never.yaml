title: With a chance of 0, even a roll of 0 leaves nothing
rule: goodie.drop
hidden: true
dice: {direction: [down], goodie-drop: [0], goodie-kind: [50]}
maze: |
  #####
  #  ##
  #@s #
  #####
steps:
  - expect: {simple-zumi: [[2, 1]]}
  - press: space up right
  - wait: 43
    expect: {simple-zumi: [], extra-life: [], walk-through: [], more-sprayers: [], lives: 3}
