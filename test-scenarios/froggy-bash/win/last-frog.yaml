title: Shooting the last frog wins on that tick
rule: game.win
board: |
  x=$(playerX) y=$(floorY - 2.5) vx=2 vy=6.5 r=2
steps:
  - expect: {frog: {count: 1}}
  - until: {ended: won}
    with: l+up
    limit: 900
    never: {frog: []}
