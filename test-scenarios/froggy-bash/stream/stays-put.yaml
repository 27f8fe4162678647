title: The stream does not follow the player
rule: stream.shoot
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - hold: a
  - until: {player: [{x: {max: 40}}]}
    limit: 300
    needs: player.walk
  - release: a
  - press: l+up
  - hold: d
  - until: {player: [{x: {min: 50}}]}
    limit: 300
    needs: player.walk
    always: {stream: {includes: [{x: {min: 36, max: 44}}]}}
