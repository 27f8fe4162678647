title: Popping, dropping and scoring all happen on the tick of the landing
rule: land.tick
needs: [match.drop, score.pop, score.drop]
hidden: true
board: |
  B......RRR......
  .........O......
dice: {ammo: [red]}
steps:
  # The path is 640.374 long and ends at (250, 44.438), against the bubble in (0, 8).
  # The nearest cell is (1, 7). That takes 43 ticks.
  - click: [250, 100]
  - wait: 41
    always: {bubble: {count: 5}}
  - expect: {shot: [[250, 54.8125]]}
  - wait: 1
  - expect: {score: 300}
  - expect:
      bubble: [{cell: [0, 0], variant: blue}]
