title: In overtime a health drop still works, and a hit still takes everything
rule: overtime.hit
hidden: true
options: {timer: 1}
dice: {drop: [$(firstShieldRoll - 2)]}
board: |
  #######
  #22c11c
  #22 11
  #                          #
steps:
  - until: {anyOf: [{overtime: 1}, {time: -1}]}
    limit: 300
    needs: end.time
  - press: d
  - until: {anyOf: [{health-drop: {count: 1}}, {crate: {count: 1}}]}
    with: space
    limit: 200
    needs: crate.drop
  - mark: the walk
  - until: {health-1: {change: {min: 1}}}
    with: d
    limit: 150
    needs: drop.health
  - mark: the pick-up
  - until: {anyOf: [{health-1: {change: {max: -1}}}, {not: {ended: false}}]}
    with: enter
    limit: 300
    expect: {ended: player-2-won, health-1: 0}
