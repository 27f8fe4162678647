title: With no board file, rows 0 to 7 are full
rule: board.random
files: {}
dice:
  board: [blue]
  ammo: [pink]
steps:
  - expect:
      bubble:
        count: 128
        includes: [{cell: [0, 0]}, {cell: [0, 15]}, {cell: [7, 0]}, {cell: [7, 15]}]
