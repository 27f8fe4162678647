title: Releasing the later key resumes the earlier one at once
rule: player.keys
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - hold: a
  - until: {player: [{x: {max: 40}}]}
    limit: 300
    needs: player.walk
  - hold: d
  - until: {player: [{x: {min: 50}}]}
    limit: 300
  # One step to the left takes the player back over the line.
  - release: d
  - wait: 1
    expect: {player: [{x: {max: 50}}]}
  # The same goes for two keys that mean the same way.
  - hold: left
  - wait: 1
  - release: left
  - until: {player: [{x: {max: 30}}]}
    limit: 300
