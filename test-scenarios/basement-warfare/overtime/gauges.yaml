title: Overtime shows no timer, and unlimited bullets
rule: overtime.start
options: {timer: 1}
board: |
  ###
  #11
  #11
steps:
  - until: {anyOf: [{overtime: 1}, {time: -1}, {ammo-1: -1}]}
    limit: 300
    needs: end.time
    expect: &overtime {overtime: 1, time: -1, ammo-1: -1, ammo-2: -1}
  - wait: 5
    always: *overtime
