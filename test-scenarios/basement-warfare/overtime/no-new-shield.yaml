title: Once overtime has begun, collecting a shield drop leaves the player without one
rule: overtime.hit
hidden: true
options: {timer: 1}
dice: {drop: [$(firstSpeedRoll - 2)]}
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
  - until: {anyOf: [{shield-drop: {count: 1}}, {crate: {count: 1}}]}
    with: space
    limit: 200
    needs: crate.drop
  - expect: {shield-drop: {count: 1}}
  - until: {anyOf: [{shield-drop: {count: 0}}, {heard: {pickup: 1}}]}
    with: d
    limit: 150
    needs: drop.pickup
    expect: {shield-1: 0}
  - mark: the pick-up
  - until: {anyOf: [{health-1: {change: {max: -1}}}, {player-1: [{variant: untargetable}]}, {not: {ended: false}}]}
    with: enter
    limit: 300
    expect: {anyOf: [{health-1: {change: {max: -1}}}, {ended: player-2-won}]}
