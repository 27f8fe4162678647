title: A hit on an untargetable player does not use up its shield
rule: drop.shield
needs: [hit.untargetable]
dice: {drop: [$(firstSpeedRoll - 2)]}
board: |
  #########
  #22cc11cc
  #22  11
steps:
  - press: d
  - until: {anyOf: [{shield-drop: {count: 2}}, {crate: {count: 2}}]}
    with: space
    limit: 400
    needs: crate.drop
  - until: {shield-1: 1}
    with: d
    limit: 150
  - until: {shield-1: 0}
    with: enter
    limit: 400
  - until: {shield-1: 1}
    with: d
    limit: 150
  - mark: the second shield
  - until: {anyOf: [{ammo-2: {change: {max: -1}}}, {bullet: {includes: [{x: {max: 160}}]}}]}
    with: enter
    limit: 100
    needs: shot.fire
  - wait: 20
    always: {shield-1: 1}
