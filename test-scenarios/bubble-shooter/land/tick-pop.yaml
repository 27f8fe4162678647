title: Bubbles that pop or drop leave the screen on the tick of the landing
rule: land.tick
needs: [match.pop, match.drop]
hidden: true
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
  - until: {anyOf: [{not: {bubble: {count: 9}}}, {shot: {excludes: [{y: {max: 684}}]}}]}
    limit: 300
  - expect: {bubble: {count: 4}}
