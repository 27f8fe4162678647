title: A click during a flight is not saved for later
rule: shot.ignored
needs: [shot.reload]
board: |
  B...............
dice: {ammo: [red, orange]}
steps:
  - click: [250, 100]
  - wait: 20
  - click: [100, 300]
  - wait: 26
  - wait: 5
    always: {shot: [[250, 684.8125]]}
