title: Of two children that touch a stream together, the first is hit
rule: world.order
hidden: true
board: |
  x=105 y=40 vx=0 vy=-4 r=45
steps:
  - press: l
  - wait: 29
  - press: l
  - wait: 15
    expect: {frog: [{x: {min: 120, max: 130}, width: 60}, {width: 40}, {width: 40}]}
