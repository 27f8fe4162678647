title: A shot bounces off the left wall, and goes on upward
rule: shot.bounce
board: |
  ..B.............
dice: {ammo: [red]}
steps:
  - point: [100, 484.8125]
  - wait: 1
  - click: [100, 484.8125]
  - until: {shot: {includes: [{x: {max: 45}}]}}
    needs: shot.fire
    limit: 200
  - until: {shot: {includes: [{x: {min: 150}, y: {max: 400}}]}}
    limit: 200
    never: {shot: {includes: [{x: {max: 15.17}}]}}
  # Whatever its speed, it has only just come this far back.
  - expect: {shot: {includes: [{x: {min: 150, max: 170}, y: {min: 165, max: 192}}]}}
