title: A slanting guide is as long as the shot's path
rule: guide.path
board: |
  .......B........
dice: {ammo: [red]}
steps:
  - point: [320, 444.8125]
  - wait: 2
  - expect: {guide: {includes: [{y: 350, width: 697.526}]}}
