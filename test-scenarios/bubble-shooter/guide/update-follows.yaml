title: The guide follows the pointer, and leaves no old lines behind
rule: guide.update
board: |
  B...............
dice: {ammo: [red]}
steps:
  - point: [490, 364.8125]
  - wait: 1
  - expect: {guide: {count: {min: 1}, excludes: [{width: 669.625}]}}
  - point: [250, 100]
  - wait: 1
  - expect: {guide: [{width: 669.625}]}
  # Even a slight turn is followed.
  - point: [260, 100]
  - wait: 3
    always: {guide: [{width: 669.723}]}
