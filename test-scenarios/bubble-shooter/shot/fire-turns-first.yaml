title: A click fires towards the click, not where the cannon pointed before
rule: shot.fire
board: |
  B...............
dice: {ammo: [red]}
steps:
  - point: [450, 300]
  - wait: 2
  - click: [250, 100]
  - until: {shot: {includes: [{y: {max: 600}}]}}
    limit: 60
  - expect: {shot: {includes: [{x: 250, y: {max: 600}}]}}
