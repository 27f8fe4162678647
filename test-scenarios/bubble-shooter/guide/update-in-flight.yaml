title: There is no guide while a shot flies
rule: guide.update
needs: [shot.fire]
board: |
  B...............
dice: {ammo: [red]}
steps:
  - wait: 1
  - expect: {guide: {count: 1}}
  - click: [250, 100]
  - expect: {guide: []}
  - point: [300, 200]
  - wait: 30
    always: {guide: []}
