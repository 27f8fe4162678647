title: A Zumi under two sprays pays once
rule: zumi.score
# On tick 41 the Zumi steps down between the two sprayers, where both of their sprays fall.
options: {ticksPerSimpleZumiMove: 41}
dice: {direction: [down], goodie-drop: [50]}
maze: |
  ######
  ##s# #
  #@   #
  ######
steps:
  - press: space right right space right up
  - wait: 42
    expect: {simple-zumi: [], score: 100, heard: {enemy-die: 1}, lives: 3}
