title: A second speed drop starts the $(speedTicks) ticks over
rule: drop.speed
dice: {drop: [$(firstDamageRoll - 2)]}
board: |
  #######
  #cc11cc
  #  11
steps:
  - press: d
  - until: {anyOf: [{speed-drop: {count: 2}}, {crate: {count: 2}}]}
    with: space
    limit: 400
    needs: crate.drop
  - until: {anyOf: [{speed-drop: {count: 1}}, {heard: {pickup: 1}}]}
    with: d
    limit: 150
    needs: drop.pickup
  - wait: 100
  - until: {anyOf: [{speed-drop: {count: 0}}, {heard: {pickup: 2}}]}
    with: d
    limit: 150
    needs: drop.pickup
  - wait: $(speedTicks - 20)
  - press: s
    expect:
      anyOf:
        - {player-1: [{y: $(100 + floor(bonusSpeed * straightFactor + 0.5))}]}
        - {player-1: [{y: $(100 - floor(bonusSpeed * straightFactor + 0.5))}]}
  - press: w
  - wait: 30
  - press: s
    expect:
      anyOf:
        - {player-1: [{y: $(100 + floor(speed * straightFactor + 0.5))}]}
        - {player-1: [{y: $(100 - floor(speed * straightFactor + 0.5))}]}
