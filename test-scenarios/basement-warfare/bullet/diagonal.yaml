title: A diagonal bullet flies $(subSteps * diagonalSubStep) a tick along each axis
rule: bullet.flight
needs: [player.facing]
board: |
  ###
  #11
  #11
steps:
  # A step there and a step back turn the player where it stands.
  - press: w+a s+d
  - press: space
  - wait: 10
    gap:
      from: {bullet: [[&near $(100 + 2 * subSteps * diagonalSubStep), *near]]}
      to: {bullet: [[&far $(100 + 10 * subSteps * diagonalSubStep), *far]]}
      ticks: 8
