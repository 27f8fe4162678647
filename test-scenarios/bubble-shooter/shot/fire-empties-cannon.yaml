title: A flying shot keeps its colour, and is the only shot
rule: shot.fire
board: |
  B...............
dice: {ammo: [pink, blue]}
steps:
  - click: [250, 100]
  - until: {shot: {includes: [{y: {max: 684}}]}}
    limit: 10
  - wait: 10
    always: {shot: [{y: {max: 684}, variant: pink}]}
