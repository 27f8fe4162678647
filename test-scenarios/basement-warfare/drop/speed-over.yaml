title: The speed lasts until $(speedTicks) ticks after the pick-up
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
  - wait: $(speedTicks - 2)
  - press: s
    expect:
      anyOf:
        - {player-1: [{y: $(100 + floor(bonusSpeed * straightFactor + 0.5))}]}
        - {player-1: [{y: $(100 - floor(bonusSpeed * straightFactor + 0.5))}]}
  # The step back is shorter.
  - press: w
    expect: {player-1: {count: 1, excludes: [{y: 100}]}}
