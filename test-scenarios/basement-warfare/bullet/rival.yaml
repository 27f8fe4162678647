title: Player 1's bullet ends on player 2
rule: bullet.stops
board: |
  #######
  #11  22
  #11  22
steps:
  - press: space
  - until: {bullet: [{x: {min: 210}}]}
    limit: 30
    needs: bullet.flight
  - until: {anyOf: [{bullet: []}, {ended: player-1-won}]}
    limit: 10
    never: {bullet: {includes: [{x: {min: 290}}]}}
  - wait: 1
    expect: {anyOf: [{bullet: []}, {ended: player-1-won}]}
