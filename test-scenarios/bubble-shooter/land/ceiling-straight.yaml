title: A shot that meets nothing sticks to the ceiling, as a bubble of its colour
rule: land.ceiling
board: |
  B...............
dice: {ammo: [orange, blue]}
steps:
  - click: [250, 100]
  - until: {bubble: {count: {min: 2}}}
    limit: 300
  - wait: 3
  - expect: {bubble: {count: 2, includes: [{cell: [0, 8], variant: orange}]}}
