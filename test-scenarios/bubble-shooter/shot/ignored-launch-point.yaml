title: A click exactly on the launch point fires nothing
rule: shot.ignored
board: |
  B...............
dice: {ammo: [red]}
steps:
  - click: [250, 684.8125]
  - wait: 5
    always: {shot: {includes: [[250, 684.8125]], excludes: [{y: {max: 684}}]}}
  - click: [250, 100]
  - until: {shot: {includes: [{y: {max: 684}}]}}
    needs: shot.fire
    limit: 10
