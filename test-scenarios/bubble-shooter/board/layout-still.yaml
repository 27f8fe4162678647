title: Until a shot lands, bubbles stay where they are, however large their group
rule: board.layout
board: |
  .....RRRRRR.....
dice: {ammo: [red]}
steps:
  - wait: 120
    always: {bubble: {count: 6, includes: [{cell: [0, 5]}, {cell: [0, 8]}, {cell: [0, 10]}]}}
