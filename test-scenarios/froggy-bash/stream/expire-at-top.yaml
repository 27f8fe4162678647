title: Each stream that hits nothing grows nearly to the top of the room, and then goes
rule: stream.expire
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - repeat: 2
    steps:
      - press: l+up
      - until: {stream: {includes: [{height: {min: $(streamBottom - topLimit - 10)}}]}}
        limit: 200
        needs: stream.grow
      - until: {stream: []}
        limit: 10
