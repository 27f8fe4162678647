title: Level 9 is read from level09.dat
rule: level.files
start: {level: 9}
maze: |
  #####
  #* @#
  #####
steps:
  - expect: {ended: false, level: 9, player: [[3, 1]]}
