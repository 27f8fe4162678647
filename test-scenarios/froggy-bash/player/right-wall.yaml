title: The step that would reach the right wall is refused
rule: player.walls
board: |
  x=10 y=125 vx=0 vy=0 r=10
steps:
  - hold: d
  - until: {player: [{x: {min: $(roomWidth - wallGap - 15)}}]}
    limit: 500
    needs: player.walk
  - wait: 30
    always: {player: [{x: {max: $(roomWidth - wallGap - 0.02)}}]}
  - wait: 3
    always: {player: [{x: {min: $(roomWidth - wallGap - step), max: $(roomWidth - wallGap - 0.02)}}]}
