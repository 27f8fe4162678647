title: Shooting does nothing while there is a stream
rule: stream.single
needs: [player.walk]
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l
  - press: d d l up d
    always: {stream: [{x: 106.25}]}
  - wait: 30
    always: {stream: [{x: 106.25}]}
