title: A player that pushes against a wall still looks to be walking
rule: player.look
hidden: true
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - hold: left
  - until: {player: [{x: {max: $(wallGap + 15)}}]}
    limit: 300
    needs: player.walk
  - wait: 30
    always: {player: [{variant: walking, mirrored: true}]}
