title: Both shields are lost as overtime begins
rule: overtime.start
options: {timer: 5}
dice: {drop: [$(firstSpeedRoll - 2)]}
board: |
  #####
  #c11c
  # 11
  #c22c
  # 22
steps:
  - press: d+right
  - until: {anyOf: [{shield-drop: {count: 2}}, {crate: {count: 2}}]}
    with: space+enter
    limit: 400
    needs: crate.drop
  - until: {shield-1: 1, shield-2: 1}
    with: d+right
    limit: 150
    needs: drop.shield
  - until: {anyOf: [{overtime: 1}, {time: -1}]}
    limit: 700
    needs: end.time
    expect: {shield-1: 0, shield-2: 0}
