title: All the points come on the tick of the landing
rule: land.tick
needs: [score.pop]
board: |
  .........BBBB...
  ........RRRR....
  ...........O....
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {shot: {includes: [{y: {max: 684}}]}}
    needs: shot.fire
    limit: 10
  - until:
      anyOf:
        - not: {bubble: {count: 9}}
        - shot: {excludes: [{y: {max: 684}}]}
        - score: {min: 1}
        - ended: won
    limit: 300
  - expect: {score: {min: 1}}
  - mark: the landing
  - wait: 40
    always: {score: {change: 0}}
