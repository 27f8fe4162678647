title: Player 2's bullet ends on player 1
rule: bullet.stops
hidden: true
board: |
  #######
  #22  11
  #22  11
  #                          #
steps:
  - press: enter
  - until: {bullet: [{x: {min: 210}}]}
    limit: 30
    needs: bullet.flight
  - until: {anyOf: [{bullet: []}, {ended: player-2-won}]}
    limit: 10
    never: {bullet: {includes: [{x: {min: 290}}]}}
  - wait: 1
    expect: {anyOf: [{bullet: []}, {ended: player-2-won}]}
