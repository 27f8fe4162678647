title: A second health drop gives as much again
rule: drop.health
hidden: true
dice: {drop: [$(firstShieldRoll - 2)]}
board: |
  #######
  #cc22cc
  #  22
  #                          #
steps:
  - press: right
  - until: {anyOf: [{health-drop: {count: 2}}, {crate: {count: 2}}]}
    with: enter
    limit: 400
    needs: crate.drop
  - mark: the walk
  - until: {health-2: {change: {min: 1}}}
    with: right
    limit: 150
  - mark: the first drop
  - until: {health-2: {change: {min: 1}}}
    with: right
    limit: 150
    expect: {health-2: {change: $(healthGain)}}
