title: A shot becomes a bubble of its colour, in the nearer of the two cells below the one that it hits
rule: land.cell
board: |
  ........B.......
dice: {ammo: [orange, pink]}
steps:
  # The path ends at (250, 44.438).
  - click: [250, 100]
  - until: {bubble: {count: {min: 2}}}
    limit: 300
  - wait: 3
  - expect: {bubble: {count: 2, includes: [{cell: [1, 7], width: 30.375, height: 30.375, variant: orange}]}}
