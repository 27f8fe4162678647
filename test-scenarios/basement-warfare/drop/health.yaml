title: A health drop gives $(healthGain) health, even to a player who is unhurt
rule: drop.health
dice: {drop: [$(firstShieldRoll - 2)]}
board: |
  #####
  #c11c
  # 11
steps:
  - press: d
  - until: {anyOf: [{health-drop: {count: 1}}, {crate: {count: 1}}]}
    with: space
    limit: 200
    needs: crate.drop
  - mark: the walk
  - until: {health-1: {change: {min: 1}}}
    with: d
    limit: 150
    expect: {health-1: {change: $(healthGain)}, health-2: {change: 0}}
