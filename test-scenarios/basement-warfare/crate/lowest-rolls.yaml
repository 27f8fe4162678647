title: The lowest roll of each range gives its drop
rule: crate.drop
options: {bullets: 99}
diceFor:
  - {sprite: crate, at: [175, 75], dice: {drop: [$(firstEmptyRoll)]}}
  - {sprite: crate, at: [225, 75], dice: {drop: [0]}}
  - {sprite: crate, at: [275, 75], dice: {drop: [$(firstHealthRoll)]}}
  - {sprite: crate, at: [325, 75], dice: {drop: [$(firstShieldRoll)]}}
  - {sprite: crate, at: [375, 75], dice: {drop: [$(firstSpeedRoll)]}}
  - {sprite: crate, at: [425, 75], dice: {drop: [$(firstDamageRoll)]}}
board: |
  #########
  #11cccccc
  #11
steps:
  - until: {anyOf: [{crate: []}, {damage-drop: {includes: [{x: 425}]}}]}
    with: space
    limit: 1200
    needs: crate.damage
    expect:
      ammo-drop: [[225, 75]]
      health-drop: [[275, 75]]
      shield-drop: [[325, 75]]
      speed-drop: [[375, 75]]
      damage-drop: [[425, 75]]
