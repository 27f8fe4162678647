title: One bubble left is no win, until it goes too
rule: end.clear
board: |
  .........B......
  ........RRRR....
dice: {ammo: [red, blue, blue, blue, blue, blue, blue, blue, blue]}
steps:
  - click: [250, 100]
  - until: {anyOf: [{bubble: {count: {max: 4}}}, {score: {min: 1}}, {ended: won}]}
    needs: match.pop
    limit: 300
  - wait: 5
  - expect: {ended: false}
  # Blue shots line up beside it until they pop.
  - click: [250, 15]
  - wait: 3
  - &landed
    until: {anyOf: [{shot: {includes: [[250, 684.8125]]}}, {ended: won}]}
    needs: shot.reload
    limit: 300
  - click: [230, 15]
  - wait: 3
  - *landed
  - click: [200, 15]
  - wait: 3
  - *landed
  - click: [170, 15]
  - wait: 3
  - *landed
  - expect: {ended: won}
