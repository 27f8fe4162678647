title: A bullet passes through drops
rule: bullet.stops
needs: [player.facing]
hidden: true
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
  #                          #
steps:
  # A few steps up put the line of fire across the drops.
  - until: {player-1: [{y: {max: 135}}]}
    with: w
    limit: 40
    needs: player.move
  - press: d
  - until: {anyOf: [{crate: []}, {damage-drop: {includes: [{x: 375}]}}]}
    with: space
    limit: 1000
    needs: crate.drop
    expect: {ammo-drop: {count: {min: 1}}}
  - wait: $(2 * reload)
  - press: space
  - until: {bullet: {includes: [{x: {min: 400, max: 500}}]}}
    limit: 60
