title: A frog of radius below $(splitRadius) leaves no children, though a larger one does
rule: frog.split
board: |
  x=$(playerX) y=$(floorY - 0.4 - splitRadius) vx=1.45 vy=6.5 r=$(splitRadius - 0.1)
  x=$(playerX - 24.5) y=$(72 - splitRadius) vx=8.5 vy=21.5 r=$(splitRadius + 3)
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - expect: {frog: {count: 3}}
  - until: {frog: {count: 2}}
    with: l+up
    limit: 900
    needs: stream.hit
    never: {frog: {count: {min: 4}}}
  - until: {frog: {count: {min: 3}}}
    with: l+up
    limit: 900
