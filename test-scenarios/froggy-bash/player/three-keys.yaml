title: Of three held keys, the latest that is still down decides
rule: player.keys
hidden: true
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - hold: a
  - until: {player: [{x: {max: 40}}]}
    limit: 300
    needs: player.walk
  - hold: d
  - until: {player: [{x: {min: 50}}]}
    limit: 300
  - hold: left
  - wait: 1
    expect: {player: [{x: {max: 50}}]}
  - until: {player: [{x: {max: 40}}]}
    limit: 300
  - release: left
  - wait: 1
    expect: {player: [{x: {min: 40}}]}
  - release: a
  - wait: 10
    expect: {player: [{x: {min: 45}}]}
