title: The guide is back on the tick of the landing, and stops at the new bubble
rule: guide.update
needs: [land.tick, land.contact]
board: |
  B...............
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - wait: 44
  - expect:
      guide: [{at: [250, 364.625], width: 640.374, angle: 270}]
