title: Level 10 is read from level10.dat
rule: level.files
start: {level: 10}
maze: |
  #####
  # @*#
  #####
steps:
  - expect: {ended: false, anyOf: [{player: [[2, 1]]}, {destroyable-brick: [[3, 1]]}]}
