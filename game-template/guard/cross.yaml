title: Guards cross coins and each other
rule: guard.walk
hidden: true
maze: |
  #######
  #ggc#@#
  #######
dice: {direction: [right]}
steps:
  - until: {guard: [[3, 1], [3, 1]]}
    limit: $(4 * pace)
  - wait: 2
    always: {guard: [[3, 1], [3, 1]], coin: [[3, 1]]}
