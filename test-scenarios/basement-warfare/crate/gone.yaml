title: A destroyed crate leaves the screen for good, whatever was inside
rule: crate.damage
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
  - until: {crate: []}
    with: space
    limit: 1000
    sometime: {crate: {count: 3}}
  - wait: 5
    always: {crate: []}
