title: A Zumi that walks into spray dies
rule: spray.zumi
# The spray appears on tick 40, and the Zumi steps into it on tick 41.
options: {ticksPerSimpleZumiMove: 41}
dice: {direction: [left], goodie-drop: [50]}
maze: |
  ######
  #  ###
  #@  s#
  ######
steps:
  - press: space up right
  - wait: 36
    expect: {simple-zumi: [[4, 1]]}
  - wait: 7
    expect: {simple-zumi: [], heard: {enemy-die: 1}, lives: 3}
