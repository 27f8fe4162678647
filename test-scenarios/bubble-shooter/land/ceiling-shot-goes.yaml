title: A shot that has stuck to the ceiling leaves the screen
rule: land.ceiling
board: |
  B...............
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {bubble: {count: {min: 2}}}
    limit: 300
    sometime: {shot: {includes: [{y: {max: 100}}]}}
  - wait: 3
  # Any shot that is left is a new one in the cannon.
  - expect: {shot: {excludes: [{y: {max: 684}}]}}
