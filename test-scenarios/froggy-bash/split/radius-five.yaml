title: A frog of radius exactly $(splitRadius) splits
rule: frog.split
board: |
  x=$(playerX) y=$(floorY - 0.5 - splitRadius) vx=1.45 vy=6.5 r=$(splitRadius)
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - until: {frog: {count: {min: 3}}}
    with: l+up
    limit: 900
