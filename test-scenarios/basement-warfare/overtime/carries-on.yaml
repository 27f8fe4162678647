title: Positions, locks, crates and bullets in flight carry on into overtime
rule: overtime.start
needs: [player.lock, shot.fire]
options: {timer: 1}
board: |
  ####
  #11
  #11
  #
  #  c
steps:
  - press: q s
  - until: {anyOf: [{overtime: 1}, {time: -1}]}
    with: space
    limit: 300
    needs: end.time
    expect: {bullet: {count: {min: 1}}, crate: {count: 1}, player-1: {excludes: [[100, 100]]}}
  - press: s
    expect: {player-1: [{angle: 0}]}
