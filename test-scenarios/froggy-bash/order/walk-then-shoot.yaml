title: The player shoots from where its step has taken it
rule: world.order.shot
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - hold: a
  - until: {player: [{x: {max: 40}}]}
    limit: 300
    needs: player.walk
  - release: a
  # This step takes the player back over the line.
  - press: l+up+d
    expect: {stream: {includes: [{x: {min: $(40 + streamWidth / 2)}}]}}
