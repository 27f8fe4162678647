title: The guide is back on the tick of the landing, and stops at the new bubble
rule: guide.update
needs: [land.contact, shot.reload]
board: |
  B...............
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {bubble: {count: {min: 2}}}
    needs: land.ceiling
    limit: 300
  # It was 669.625 long, as far as the ceiling.
  - expect: {guide: [{width: {min: 600, max: 665}}]}
