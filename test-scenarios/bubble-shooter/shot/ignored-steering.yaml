title: A click does not steer a flying shot, or fire another
rule: shot.ignored
board: |
  B...............
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {shot: {includes: [{y: {max: 600}}]}}
    needs: shot.fire
    limit: 60
  - click: [450, 400]
  - wait: 5
    always: {shot: {count: 1, where: {y: {max: 684}}}}
  - expect: {shot: {includes: [{x: 250, y: {max: 575}}]}}
