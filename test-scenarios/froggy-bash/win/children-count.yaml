title: The match is not won until the only frog's children have been hit too
rule: game.win
needs: [frog.children, stream.single]
board: |
  x=$(playerX - 64) y=10 vx=3.25 vy=1.5 r=$(splitRadius + 1)
steps:
  - until: {frog: {count: {min: 2}}}
    with: l+up
    limit: 900
    needs: frog.split
  - until: {ended: won}
    with: l+up
    limit: 900
