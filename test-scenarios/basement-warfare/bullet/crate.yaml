title: A bullet ends on a crate
rule: bullet.stops
dice: {drop: [99]}
board: |
  ######
  #11  c
  #11
steps:
  - press: space
  - until: {bullet: [{x: {min: 195}}]}
    limit: 30
    needs: bullet.flight
  - until: {bullet: []}
    limit: 10
    never: {bullet: {includes: [{x: {min: 249}}]}}
  - wait: 1
    expect: {bullet: []}
