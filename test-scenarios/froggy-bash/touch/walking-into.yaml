title: A player who walks into a frog dies
rule: player.touch
needs: [player.walk, frog.floor]
board: |
  x=20 y=105 vx=0 vy=0 r=20
steps:
  - wait: $(grace + 40)
    always: {ended: false}
  - hold: a
  - until: {ended: lost}
    limit: 400
