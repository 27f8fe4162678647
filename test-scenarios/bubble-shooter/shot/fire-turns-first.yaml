title: A click fires towards the click, not where the cannon pointed before
rule: shot.fire
board: |
  B...............
dice: {ammo: [red]}
steps:
  - point: [450, 300]
  - wait: 2
  - click: [130, 200]
  - wait: 5
  - expect: {shot: [[228.376, 597.449]]}
