title: A shield takes a bite too
rule: drop.shield
dice: {drop: [$(firstSpeedRoll - 2)], heading: [left], whim: [100], turn: [back]}
board: |
  ###############
  #
  #c11c
  # 11          m
steps:
  - press: d
  - until: {anyOf: [{shield-drop: {count: 1}}, {crate: {count: 1}}]}
    with: space
    limit: 200
    needs: crate.drop
  - until: {shield-1: 1}
    with: d
    limit: 150
  - mark: the pick-up
  - until: {anyOf: [{shield-1: 0}, {health-1: {change: {max: -1}}}]}
    limit: 800
    needs: mouse.bite
    expect: {shield-1: 0, health-1: {change: 0}}
