title: A shield takes the next hit, which still makes the player untargetable
rule: drop.shield
needs: [hit.untargetable]
dice: {drop: [$(firstSpeedRoll - 2)]}
board: |
  #######
  #22c11c
  #22 11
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
  - until: {anyOf: [{shield-1: 0}, {player-1: [{variant: untargetable}]}, {health-1: {change: {max: -1}}}]}
    with: enter
    limit: 400
    expect: {shield-1: 0, health-1: {change: 0}, player-1: [{variant: untargetable}]}
