title: A press does not make the stream start again
rule: stream.single
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l+up
  - until: {stream: {includes: [{height: {min: 30}}]}}
    limit: 60
    needs: stream.grow
  - press: l up
    always: {stream: [{height: {min: 30}}]}
