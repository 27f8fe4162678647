title: A shot bounces off the right wall and loses no distance
rule: shot.bounce
board: |
  B...............
dice: {ammo: [red]}
steps:
  - point: [490, 504.8125]
  - wait: 1
  - click: [490, 504.8125]
  - wait: 18
  - expect: {shot: [[478, 513.8125]]}
  # It meets the wall after going 293.516.
  - wait: 1
  - expect: {shot: [[479.625, 504.8125]]}
  - wait: 10
  - expect: {shot: [[359.625, 414.8125]]}
