title: A bullet ends on a wall, and is never seen inside it
rule: bullet.stops
board: |
  ######
  #11  #
  #11  #
steps:
  - press: space
  - until: {bullet: [{x: {min: 195}}]}
    limit: 30
    needs: bullet.flight
  - until: {bullet: []}
    limit: 10
    never: {bullet: {includes: [{x: {min: 249}}]}}
  - wait: 1
    expect: {bullet: [], wall: {includes: [[275, 75], [275, 125]]}}
