title: A shot bounces off the right wall, and goes on upward
rule: shot.bounce
board: |
  ..B.............
dice: {ammo: [red]}
steps:
  - point: [400, 484.8125]
  - wait: 1
  - click: [400, 484.8125]
  - until: {shot: {includes: [{x: {min: 455}}]}}
    needs: shot.fire
    limit: 200
  - until: {shot: {includes: [{x: {max: 350}, y: {max: 400}}]}}
    limit: 200
    never: {shot: {includes: [{x: {min: 484.83}}]}}
  # Whatever its speed, it has only just come this far back.
  - expect: {shot: {includes: [{x: {min: 330, max: 350}, y: {min: 165, max: 192}}]}}
