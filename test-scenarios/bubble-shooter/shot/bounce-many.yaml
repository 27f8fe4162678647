title: A shallow shot bounces again and again
rule: shot.bounce
hidden: true
board: |
  B...............
dice: {ammo: [red]}
steps:
  - point: [490, 604.8125]
  - wait: 1
  - click: [490, 604.8125]
  - until: {shot: {includes: [{y: {max: 215}}]}}
    needs: shot.fire
    limit: 500
    always: {shot: {excludes: [{x: {max: 15.17}}, {x: {min: 484.83}}]}}
  # After three bounces it is crossing the middle.
  - expect: {shot: {includes: [{x: {min: 220, max: 280}, y: {min: 200, max: 215}}]}}
