title: A player that pushes against a wall still looks to be walking
rule: player.look
hidden: true
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - hold: left
  - wait: 68
    always: {player: [{variant: walking, mirrored: true}]}
