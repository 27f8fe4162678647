title: Level 9 is read from level09.dat
rule: level.files
start: {level: 9}
maze: |
  #####
  #* @#
  #####
steps:
  - expect: {ended: false, anyOf: [{player: [[3, 1]]}, {destroyable-brick: [[1, 1]]}]}
