title: With no board file, rows 0 to $(randomRows - 1) are full
rule: board.random
files: {}
dice:
  board: [blue]
  ammo: [pink]
steps:
  - expect: {bubble: {count: $(16 * randomRows), excludes: [{y: {min: $(30.375 * randomRows)}}]}}
  - expect: {bubble: {count: 16, where: {y: {max: 30}}}}
  - expect: {bubble: {count: $(randomRows), where: {x: {max: 35}}}}
  - expect: {bubble: {count: $(randomRows), where: {x: {min: 465}}}}
