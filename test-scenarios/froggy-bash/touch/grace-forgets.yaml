title: A touch during the grace is not remembered
rule: player.grace
needs: [frog.floor]
hidden: true
board: |
  x=125 y=125 vx=-1 vy=0 r=10
steps:
  # The frog slides through the player from tick 5 to tick 35.
  - wait: 70
    always: {ended: false, player: {count: 1}}
