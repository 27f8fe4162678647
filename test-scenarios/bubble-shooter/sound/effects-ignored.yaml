title: A click that fires nothing plays nothing
rule: sound.effects
needs: [shot.ignored]
board: |
  B...............
dice: {ammo: [red]}
steps:
  # If either of the idle clicks moves a shot after all, that is for another rule to judge.
  - click: [250, 684.8125]
  - expect: {anyOf: [{sounds: []}, {shot: {excludes: [[250, 684.8125]]}}]}
  - click: [250, 100]
  - until: {shot: {includes: [{y: {max: 684}}]}}
    needs: shot.fire
    limit: 10
  - expect: {heard: {fire: {min: 1}}}
  - click: [450, 400]
  - expect: {anyOf: [{sounds: []}, {not: {shot: [{x: 250}]}}]}
