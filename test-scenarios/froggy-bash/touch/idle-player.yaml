title: A player who does nothing dies on tick 548
rule: player.touch
needs: [frog.floor, frog.walls]
steps:
  - wait: 547
    always: {ended: false}
  - wait: 1
    expect: {ended: lost}
