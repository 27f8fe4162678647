title: A Zumi with a timer of 130 first steps on tick 130
rule: zumi.timer
# Above 127, == no longer finds two equal Integer objects equal.
options: {ticksPerSimpleZumiMove: 130}
dice: {direction: [right]}
maze: |
  ##  s
  #@#
  ######
steps:
  - wait: 129
    always: {simple-zumi: [[4, 2]]}
  - wait: 1
    expect: {simple-zumi: {count: 1, excludes: [[4, 2]]}}
