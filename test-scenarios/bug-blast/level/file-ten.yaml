title: Level 10 is read from level10.dat
rule: level.files
start: {level: 10}
maze: |
  #####
  # @*#
  #####
steps:
  - expect: {ended: false, level: 10, player: [[2, 1]]}
