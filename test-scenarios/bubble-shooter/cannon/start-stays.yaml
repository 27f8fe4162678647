title: The cannon stays at the launch point, whatever the mouse does
rule: cannon.start
board: |
  B...............
dice: {ammo: [red]}
steps:
  - point: [350, 200]
  - wait: 2
    always: &inPlace {cannon: [[250, 684.8125]]}
  - click: [300, 100]
  - wait: 60
    always: *inPlace
