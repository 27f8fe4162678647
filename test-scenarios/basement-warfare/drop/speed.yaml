title: With a speed drop, a straight step is $(floor(bonusSpeed * straightFactor + 0.5))
rule: drop.speed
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
  - until: {anyOf: [{speed-drop: {count: 0}}, {heard: {pickup: 1}}]}
    with: d
    limit: 150
    needs: drop.pickup
  # Only the length of a step is tested here, and not its direction.
  - press: s
    expect:
      anyOf:
        - {player-1: [{y: $(100 + floor(bonusSpeed * straightFactor + 0.5))}]}
        - {player-1: [{y: $(100 - floor(bonusSpeed * straightFactor + 0.5))}]}
