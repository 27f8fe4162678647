title: A timer of 0 counts as 1, so the Zumi steps on every tick
rule: zumi.timer
options: {ticksPerSimpleZumiMove: 0}
dice: {direction: [right]}
maze: |
  #    s
  #
  #
  ##
  #@#
  ######
steps:
  - wait: 1
    expect:
      simple-zumi:
        includes: [{x: {min: 4, max: 6}, y: {min: 4, max: 6}}]
        excludes: [[5, 5]]
  - wait: 1
    expect:
      simple-zumi:
        includes: [{x: {min: 3, max: 7}, y: {min: 3, max: 7}}]
        excludes: [{x: {min: 4, max: 6}, y: {min: 4, max: 6}}]
  - wait: 1
    expect:
      simple-zumi:
        includes: [{x: {min: 2, max: 8}, y: {min: 2, max: 8}}]
        excludes: [{x: {min: 3, max: 7}, y: {min: 3, max: 7}}]
