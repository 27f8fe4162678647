title: A shot that is off a bubble's centre goes on until it is a diameter from it
rule: land.contact
board: |
  .........B......
  ........B.......
dice: {ammo: [red]}
steps:
  # The path ends at y = 64.96, well beyond where a head-on shot's would.
  - click: [250, 100]
  - until: {bubble: {count: {min: 3}}}
    limit: 300
    sometime: {shot: {includes: [{y: {max: $(64.96 + speed)}}]}}
  # The new bubble is in row 2.
  - expect: {bubble: {count: 1, where: {y: {min: 60}}}}
