title: Every drop is $(dropSize) by $(dropSize)
rule: crate.drop
options: {bullets: 99}
diceFor:
  - {sprite: crate, at: [175, 125], dice: {drop: [0]}}
  - {sprite: crate, at: [225, 125], dice: {drop: [$(firstShieldRoll - 2)]}}
  - {sprite: crate, at: [275, 125], dice: {drop: [$(firstSpeedRoll - 2)]}}
  - {sprite: crate, at: [325, 125], dice: {drop: [$(firstDamageRoll - 2)]}}
  - {sprite: crate, at: [375, 125], dice: {drop: [$(firstEmptyRoll - 2)]}}
board: |
  ########
  #
  #11ccccc
  #11
steps:
  - until: {anyOf: [{crate: []}, {damage-drop: {includes: [{x: 375}]}}]}
    with: space
    limit: 1000
    needs: crate.damage
    expect:
      ammo-drop: &size [{width: $(dropSize), height: $(dropSize)}]
      health-drop: *size
      shield-drop: *size
      speed-drop: *size
      damage-drop: *size
