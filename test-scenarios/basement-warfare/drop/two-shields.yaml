title: Two shield drops stop only one hit
rule: drop.shield
hidden: true
dice: {drop: [$(firstSpeedRoll - 2)]}
board: |
  #########
  #11cc22cc
  #11  22
  #                          #
steps:
  - press: right
  - until: {anyOf: [{shield-drop: {count: 2}}, {crate: {count: 2}}]}
    with: enter
    limit: 400
    needs: crate.drop
  - until: {anyOf: [{shield-drop: {count: 0}}, {heard: {pickup: 2}}]}
    with: right
    limit: 150
    needs: drop.pickup
    expect: {shield-2: 1}
  - mark: the pick-up
  - until: {anyOf: [{shield-2: 0}, {player-2: [{variant: untargetable}]}, {health-2: {change: {max: -1}}}]}
    with: space
    limit: 400
    expect: {shield-2: 0, health-2: {change: 0}}
  - wait: $(2 * untargetable)
  - press: space
  - until: {anyOf: [{health-2: {change: {max: -1}}}, {ended: player-1-won}]}
    limit: 40
    needs: hit.damage
