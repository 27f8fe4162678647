title: The up arrow makes a stream $(streamWidth) wide
rule: stream.shoot
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - wait: 2
    always: {stream: []}
  - press: up
    expect: {stream: [{width: $(streamWidth)}]}
