title: A sprayer dropped on tick 1 goes off on tick 40, and its spray acts for the last time on tick 42
rule: world.order.newcomers
# The Zumi is older than the spray, so on tick 42 it steps first and the spray then kills it.
options: {ticksPerSimpleZumiMove: 42}
dice: {direction: [left], goodie-drop: [50]}
maze: |
  ######
  #  ###
  #@  s#
  ######
steps:
  - press: space up right
  - wait: 36
    always: {sprayer: [[1, 1]], spray: []}
  - wait: 1
    expect: {sprayer: [], spray: {includes: [[3, 1]]}, sounds: {includes: [spray]}}
  - wait: 1
    expect: {spray: {includes: [[3, 1]]}, simple-zumi: [[4, 1]]}
  - wait: 1
    expect: {spray: [], simple-zumi: [], lives: 3}
