title: What counts is the shooter's damage when the bullet hits
rule: drop.damage
dice: {drop: [0]}
diceFor:
  - {sprite: crate, at: [175, 75], dice: {drop: [$(firstEmptyRoll - 2)]}}
board: |
  ###########################
  #11c                     cc
  #11
steps:
  - until: {anyOf: [{damage-drop: {count: 1}}, {crate: {count: 2}}]}
    with: space
    limit: 200
    needs: crate.drop
  - until: {player-1: [{x: {min: 120}}]}
    with: d
    limit: 200
    needs: player.move
  - wait: 100
  # This bullet is fired before the pick-up.
  - press: space
  - until: {anyOf: [{damage-drop: {count: 0}}, {heard: {pickup: 1}}]}
    with: d
    limit: 150
    needs: drop.pickup
  - wait: 100
    expect: {anyOf: [{crate: {count: 1}}, {ammo-drop: {count: 1}}]}
  # This one is fired before the bonus ends, and lands after it.
  - wait: $(damageTicks - 110)
  - press: space
  - until: {crate: {includes: [{variant: cracked}]}}
    limit: 150
