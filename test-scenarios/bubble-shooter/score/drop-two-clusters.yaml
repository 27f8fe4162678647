title: Every dropped bubble scores $(dropPoints), even one of the shot's colour
rule: score.drop
hidden: true
board: |
  .........BBBBB..
  ........RRRRRR..
  .........K...O..
  .........P...K..
  .........R...R..
  .........R...R..
  .........R...R..
  .........R...R..
  .........R...R..
  .........R...R..
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {anyOf: [{bubble: {count: {max: 26}}}, {score: {min: 1}}, {ended: won}]}
    needs: match.pop
    limit: 300
  - wait: 40
  # Sixteen bubbles drop. The range leaves room for whatever the seven that pop are paid.
  - expect: {score: {min: $(16 * dropPoints + 3 * popPoints), max: $(16 * dropPoints + 11 * popPoints)}}
