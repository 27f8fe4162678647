title: The stream starts where the player has walked to
rule: stream.shoot
hidden: true
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - hold: a
  - until: {player: [{x: {max: 40}}]}
    limit: 300
    needs: player.walk
  - release: a
  - wait: 1
  - press: l+up
    expect: {stream: {includes: [{x: {min: 36, max: 44}}]}}
