title: With ticksPerSimpleZumiMove at 3, a Simple Zumi steps on ticks 3, 6 and 9
rule: zumi.timer
options: {ticksPerSimpleZumiMove: 3}
dice: {direction: [right]}
# Only the distance from (5, 5) is checked. The walled-in Zumi shows up a count that the two share.
maze: |
  #    s
  #
  #
  ####
  #@#s#
  ######
steps:
  - wait: 2
    always: {simple-zumi: {includes: [[5, 5]]}}
  - wait: 3
    always:
      simple-zumi:
        includes: [{x: {min: 4, max: 6}, y: {min: 4, max: 6}}]
        excludes: [[5, 5]]
  - wait: 3
    always:
      simple-zumi:
        includes: [{x: {min: 3, max: 7}, y: {min: 3, max: 7}}]
        excludes: [{x: {min: 4, max: 6}, y: {min: 4, max: 6}}]
  - wait: 1
    expect:
      simple-zumi:
        includes: [{x: {min: 2, max: 8}, y: {min: 2, max: 8}}]
        excludes: [{x: {min: 3, max: 7}, y: {min: 3, max: 7}}]
