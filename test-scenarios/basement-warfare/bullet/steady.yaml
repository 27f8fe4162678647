title: A bullet keeps its course, whatever the shooter does next
rule: bullet.flight
board: |
  ###
  #11
  #11
steps:
  - press: space s
  - wait: 9
    gap:
      from: {bullet: [[$(100 + 2 * subSteps * straightSubStep), 100]]}
      to: {bullet: [[$(100 + 10 * subSteps * straightSubStep), 100]]}
      ticks: 8
