title: A click on the tick of a landing fires nothing
rule: shot.ignored
needs: [shot.reload, land.tick]
hidden: true
board: |
  B...............
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - wait: 43
  - click: [300, 100]
  - wait: 3
    always: {shot: [[250, 684.8125]]}
