title: A shot keeps its colour and speed, and flies on past the click
rule: shot.fire
hidden: true
board: |
  B...............
dice: {ammo: [pink, blue]}
steps:
  - point: [243, 660]
  - wait: 1
  - click: [243, 660]
  - wait: 29
  - expect: {shot: [{at: [127.817, 251.717], variant: pink}]}
