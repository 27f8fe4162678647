title: A player who walks away from a frog is safe until it turns and walks into it
rule: player.touch
needs: [frog.floor]
hidden: true
board: |
  x=140 y=105 vx=0 vy=0 r=20
steps:
  - hold: a
  - until: {player: [{x: {max: 40}}]}
    limit: 300
    needs: player.walk
  - release: a
  - wait: $(grace + 40)
    always: {ended: false}
  - hold: d
  - until: {anyOf: [{ended: lost}, {player: [{x: {min: 130}}]}]}
    limit: 300
    needs: player.walk
  - release: d
  - until: {ended: lost}
    limit: 200
