title: A second pop pays for its own bubbles, and not for the first again
rule: score.pop
board: |
  ..RRRRBBBBBRRRR.
dice: {ammo: [red]}
steps:
  - point: [120, 15]
  - wait: 1
  - click: [120, 15]
  - until: {anyOf: [{bubble: {count: {max: 12}}}, {score: {min: 1}}, {ended: won}]}
    needs: match.pop
    limit: 300
  - wait: 40
  - until: {shot: {includes: [[250, 684.8125]]}}
    needs: shot.reload
    limit: 60
  - mark: the first pop
  - point: [380, 15]
  - wait: 1
  - click: [380, 15]
  - until: {score: {change: {min: 1}}}
    limit: 300
  - wait: 40
  - expect: {score: {change: {max: $(5 * popPoints)}}}
