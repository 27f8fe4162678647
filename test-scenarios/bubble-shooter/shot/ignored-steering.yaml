title: A click does not steer a flying shot, or fire another
rule: shot.ignored
board: |
  B...............
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - wait: 4
  - click: [450, 400]
  - expect: {shot: [[250, 594.8125]]}
  - wait: 5
  - expect: {shot: [[250, 519.8125]]}
