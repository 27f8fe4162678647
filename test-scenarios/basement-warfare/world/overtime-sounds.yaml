title: Overtime is announced once, as it begins
rule: world.sounds
needs: [overtime.start]
hidden: true
options: {timer: 1}
board: |
  ###
  #11
  #11
  #                          #
steps:
  - until: {anyOf: [{overtime: 1}, {time: -1}]}
    limit: 300
    needs: end.time
    expect: {sounds: [overtime]}
  - wait: 70
    expect: {heard: {overtime: 1}}
