title: A child splits in its turn
rule: frog.split
needs: [player.walk, stream.single]
hidden: true
board: |
  x=105 y=60 vx=0 vy=-4 r=10
steps:
  - press: l
  - hold: d
  - wait: 13
  - release: d
  - wait: 19
  - press: l
  - wait: 14
    expect: {frog: [{width: 13.333}, {width: 8.889}, {width: 8.889}]}
