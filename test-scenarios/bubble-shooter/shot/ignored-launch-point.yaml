title: A click exactly on the launch point fires nothing
rule: shot.ignored
board: |
  B...............
dice: {ammo: [red]}
steps:
  - click: [250, 684.8125]
  - wait: 3
    always: {shot: [[250, 684.8125]]}
  - click: [250, 100]
  - expect: {shot: [[250, 669.8125]]}
