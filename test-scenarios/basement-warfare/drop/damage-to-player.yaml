title: A player takes $(bonusDamage) from a rival with damage drops, however many
rule: drop.damage
hidden: true
dice: {drop: [$(firstEmptyRoll - 2)]}
diceFor:
  - {sprite: crate, at: [475, 75], dice: {drop: [$(firstShieldRoll - 2)]}}
board: |
  ##########
  #11cc  22c
  #11    22
  #                          #
steps:
  # Player 2 takes a health drop, so that it has health to spare.
  - until: {anyOf: [{health-drop: {count: 1}}, {crate: {count: 2}}]}
    with: enter
    limit: 200
    needs: crate.drop
  - mark: the walk
  - until: {health-2: {change: {min: 1}}}
    with: right
    limit: 150
    needs: drop.health
  - until: {anyOf: [{damage-drop: {count: 2}}, {crate: {count: 0}}]}
    with: space
    limit: 400
    needs: crate.drop
  - until: {player-1: [{x: {min: 225}}]}
    with: d
    limit: 300
    needs: player.move
  - wait: $(2 * reload)
  - mark: the shot
  - press: space
  - until: {anyOf: [{health-2: {change: {max: -1}}}, {ended: player-1-won}]}
    limit: 40
    needs: hit.damage
    expect: {health-2: {change: -$(bonusDamage)}}
