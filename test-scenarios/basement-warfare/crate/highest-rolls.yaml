title: The highest roll of each range gives its drop
rule: crate.drop
hidden: true
options: {bullets: 99}
diceFor:
  - {sprite: crate, at: [175, 75], dice: {drop: [99]}}
  - {sprite: crate, at: [225, 75], dice: {drop: [$(firstHealthRoll - 1)]}}
  - {sprite: crate, at: [275, 75], dice: {drop: [$(firstShieldRoll - 1)]}}
  - {sprite: crate, at: [325, 75], dice: {drop: [$(firstSpeedRoll - 1)]}}
  - {sprite: crate, at: [375, 75], dice: {drop: [$(firstDamageRoll - 1)]}}
  - {sprite: crate, at: [425, 75], dice: {drop: [$(firstEmptyRoll - 1)]}}
board: |
  #########
  #11cccccc
  #11
  #                          #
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
