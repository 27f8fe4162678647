title: With a speed drop, its collector's diagonal step is $(bonusSpeed) along each axis
rule: drop.speed
needs: [player.diagonal]
dice: {drop: [$(firstDamageRoll - 2)]}
board: |
  #####
  #c11c
  # 11
steps:
  - press: d
  - until: {anyOf: [{speed-drop: {count: 1}}, {crate: {count: 1}}]}
    with: space
    limit: 200
    needs: crate.drop
  - press: down
  - until: {anyOf: [{speed-drop: {count: 0}}, {heard: {pickup: 1}}]}
    with: d
    limit: 150
    needs: drop.pickup
  # Player 2 steps back as far as it went, so it has gained nothing.
  - press: s+d+up
    expect:
      anyOf:
        - {player-1: [{y: $(100 + bonusSpeed)}]}
        - {player-1: [{y: $(100 - bonusSpeed)}]}
      player-2: [[1300, 600]]
