title: The step that would reach the left wall is refused
rule: player.walls
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - hold: a
  - until: {player: [{x: {max: $(wallGap + 15)}}]}
    limit: 300
    needs: player.walk
  - wait: 30
    always: {player: [{x: {min: $(wallGap + 0.02)}}]}
  - wait: 3
    always: {player: [{x: {min: $(wallGap + 0.02), max: $(wallGap + step)}}]}
