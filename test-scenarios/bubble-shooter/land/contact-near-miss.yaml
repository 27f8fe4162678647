title: A path that stays just over a diameter from a bubble goes past it
rule: land.contact
board: |
  ........BBB.....
  .........B......
  .........B......
dice: {ammo: [red]}
steps:
  # The path comes within 30.6 of the bubble in (2, 9), and goes on to the one in (0, 8).
  - point: [257.95, 75.9375]
  - wait: 1
  - click: [257.95, 75.9375]
  - until: {bubble: {count: {min: 6}}}
    limit: 300
  # The new bubble is the second in row 1.
  - expect: {bubble: {count: 2, where: {y: {min: 35, max: 55}}}}
