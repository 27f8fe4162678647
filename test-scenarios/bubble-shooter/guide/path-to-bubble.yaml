title: The guide stops where the shot would touch a bubble
rule: guide.path
needs: [land.contact]
board: |
  ........B.......
dice: {ammo: [red]}
steps:
  - wait: 1
  - expect: {guide: {includes: [{at: [250, 364.625], width: 640.374}]}}
