title: Spray sets off a sprayer on that sprayer's next turn
rule: spray.chain
maze: |
  #
  #@
  #######
steps:
  - press: space right right
  - wait: 17
  # Left alone, the sprayer dropped on tick 21 would wait until tick 60. Only its spray reaches (4, 1).
  - press: space up right
  - wait: 24
    gap:
      from: {spray: {includes: [[2, 1]], excludes: [[4, 1]]}}
      to: {spray: {includes: [[4, 1], [5, 1], [3, 2], [3, 3]]}}
      ticks: {min: 1, max: 2}
  - expect: {lives: 3}
