title: A straight bullet flies $(subSteps * straightSubStep) a tick
rule: bullet.flight
board: |
  ###
  #11
  #11
steps:
  - press: space
  - wait: 30
    gap:
      from: {bullet: [[{min: 200}, 100]]}
      to: {bullet: [[{min: $(200 + 20 * subSteps * straightSubStep)}, 100]]}
      ticks: 20
