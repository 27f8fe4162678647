title: A stream still prevents a shot on the tick on which it expires
rule: world.order.expiry
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l+up
    expect: {stream: {count: {min: 1}}}
  # Though the player shoots on every tick, there is one with no stream.
  - until: {stream: []}
    with: l+up
    limit: 200
