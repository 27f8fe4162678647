title: A bubble is round, so a slanting shot passes close by its corner
rule: land.contact
hidden: true
board: |
  ....BB......B...
  .....B..........
  .....B..........
dice: {ammo: [red]}
steps:
  # The path comes within 32 of the bubble in (2, 5), and goes on to row 0.
  - point: [134.5, 75.9375]
  - wait: 1
  - click: [134.5, 75.9375]
  - until: {bubble: {count: {min: 6}}}
    limit: 300
    sometime: {shot: {includes: [{y: {max: 75}}]}}
  # The new bubble is the second in row 1.
  - expect: {bubble: {count: 2, where: {y: {min: 35, max: 55}}}}
