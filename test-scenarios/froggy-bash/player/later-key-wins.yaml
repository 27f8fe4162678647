title: With both ways held, the later press wins
rule: player.keys
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - hold: a
  - until: {player: [{x: {max: 40}}]}
    limit: 300
    needs: player.walk
  # One step the other way takes the player back over the line.
  - hold: d
  - wait: 1
    expect: {player: [{x: {min: 40}}]}
  - until: {player: [{x: {min: 50}}]}
    limit: 300
  - release: a
  - wait: 1
  - until: {player: [{x: {min: 60}}]}
    limit: 300
    needs: player.walk
  - hold: a
  - wait: 1
    expect: {player: [{x: {max: 60}}]}
  - until: {player: [{x: {max: 50}}]}
    limit: 300
