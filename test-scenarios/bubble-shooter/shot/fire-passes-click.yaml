title: A slanting shot keeps its speed, and flies on past the click
rule: shot.fire
hidden: true
board: |
  B...............
dice: {ammo: [red]}
steps:
  # Of every 25 that it goes, 7 are to the left and 24 are up.
  - point: [243, 660.8125]
  - wait: 1
  - click: [243, 660.8125]
  - until: {shot: {includes: [{y: {max: 684}}]}}
    limit: 10
  - wait: 19
  - expect: {shot: {includes: [[$(250 - 20 * speed * 7 / 25), $(684.8125 - 20 * speed * 24 / 25)]]}}
