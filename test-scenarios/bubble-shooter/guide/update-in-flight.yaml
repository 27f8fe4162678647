title: There is no guide while a shot flies
rule: guide.update
board: |
  B...............
dice: {ammo: [red]}
steps:
  - wait: 1
  - expect: {guide: {count: {min: 1}}}
  - click: [250, 100]
  - expect: {guide: []}
  - point: [300, 200]
  - until: {shot: {includes: [{y: {max: 100}}]}}
    needs: shot.fire
    limit: 300
    always: {guide: []}
