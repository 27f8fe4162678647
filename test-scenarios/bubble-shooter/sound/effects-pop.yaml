title: A pop plays one sound, however many bubbles pop and drop
rule: sound.effects
board: |
  .........BBBB...
  ........RRRR....
  ...........O....
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {anyOf: [{bubble: {count: {max: 8}}}, {score: {min: 1}}, {ended: won}]}
    needs: match.pop
    limit: 300
  - expect: {sounds: {includes: [pop]}}
  - wait: 40
  - expect: {heard: {pop: 1, lose: 0, fire: {max: 1}}}
  # The sound of a win comes only with a win.
  - expect: {anyOf: [{heard: {win: 0}}, {ended: won}]}
