title: A player with no health left collects nothing
rule: drop.pickup
needs: [overtime.hit]
hidden: true
options: {timer: 1}
dice: {drop: [$(firstShieldRoll - 2)]}
board: |
  ######
  #2211c
  #2211
  #                          #
steps:
  - until: {anyOf: [{health-drop: {count: 1}}, {crate: {count: 0}}]}
    with: space
    limit: 200
    needs: crate.drop
  # Player 1 stops one step short of the drop. Player 2 comes close, so that a shot hits at once.
  - until: {player-1: [{x: {min: $(275.1 - (playerSize + dropSize) / 2 - floor(speed * straightFactor + 0.5))}}]}
    with: d
    limit: 200
    needs: player.move
  - until: {player-2: [{x: {min: $(275 - (playerSize + dropSize) / 2 - 30)}}]}
    with: right
    limit: 400
    needs: player.move
  - until: {anyOf: [{overtime: 1}, {time: -1}]}
    limit: 300
    needs: end.time
  - press: d+enter
  - within: 1
    expect: {ended: player-2-won}
