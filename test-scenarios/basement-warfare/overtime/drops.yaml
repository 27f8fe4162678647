title: Drops and bonuses carry on into overtime
rule: overtime.start
needs: [drop.speed, player.diagonal]
hidden: true
options: {timer: 5}
dice: {drop: [$(firstDamageRoll - 2)]}
board: |
  #######
  #cc11cc
  #  11
  #                          #
steps:
  - press: d
  - until: {anyOf: [{speed-drop: {count: 2}}, {crate: {count: 2}}]}
    with: space
    limit: 400
    needs: crate.drop
  - until: {anyOf: [{speed-drop: {count: 1}}, {heard: {pickup: 1}}]}
    with: d
    limit: 150
    needs: drop.pickup
  - until: {anyOf: [{overtime: 1}, {time: -1}]}
    limit: 700
    needs: end.time
    expect: {speed-drop: {count: {min: 1}}}
  - press: s+d
    expect: {player-1: {count: 1, excludes: [{y: {min: $(100 - speed), max: $(100 + speed)}}]}}
