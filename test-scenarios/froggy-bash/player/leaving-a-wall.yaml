title: The player can walk away from a wall at once
rule: player.walls
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - hold: a
  - until: {player: [{x: {max: $(wallGap + 15)}}]}
    limit: 300
    needs: player.walk
  - wait: 30
  - release: a
  - press: d d
    expect: {player: [{x: {min: $(wallGap + 1.5 * step)}}]}
