title: A guard steps once in $(pace) ticks, and turns at a wall
rule: guard.walk
maze: |
  #######
  #g #@c#
  #######
dice: {direction: [right, left]}
steps:
  - {wait: $(pace - 1), always: {guard: [[1, 1]]}}
  - {wait: $(2 * pace), always: {guard: [[2, 1]]}}
  - {wait: 1, expect: {guard: [[1, 1]]}}
