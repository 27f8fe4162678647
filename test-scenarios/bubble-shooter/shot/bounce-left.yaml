title: A shot bounces off the left wall and loses no distance
rule: shot.bounce
board: |
  B...............
dice: {ammo: [red]}
steps:
  - point: [10, 504.8125]
  - wait: 1
  - click: [10, 504.8125]
  - wait: 18
  - expect: {shot: [[22, 513.8125]]}
  # It meets the wall after going 293.516.
  - wait: 1
  - expect: {shot: [[20.375, 504.8125]]}
  - wait: 10
  - expect: {shot: [[140.375, 414.8125]]}
