title: A shot goes 15 a tick, starting on the tick of the click
rule: shot.fire
board: |
  B...............
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - expect: {shot: [[250, 669.8125]]}
  - wait: 1
  - expect: {shot: [[250, 654.8125]]}
  - wait: 18
  - expect: {shot: [[250, 384.8125]]}
