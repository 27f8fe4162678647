title: Level 42 is read from level42.dat
rule: level.files
hidden: true
start: {level: 42}
maze: |
  ####
  # @#
  #* #
  ####
steps:
  - expect: {ended: false, anyOf: [{player: [[2, 2]]}, {destroyable-brick: [[1, 1]]}]}
