title: A shield drop gives its collector a shield, which lasts
rule: drop.shield
dice: {drop: [$(firstSpeedRoll - 2)]}
board: |
  #####
  #c11c
  # 11
steps:
  - press: d
  - until: {anyOf: [{shield-drop: {count: 1}}, {crate: {count: 1}}]}
    with: space
    limit: 200
    needs: crate.drop
  - expect: {shield-1: 0}
  - until: {shield-1: 1}
    with: d
    limit: 150
  - wait: 700
    always: {shield-1: 1, shield-2: 0}
