title: The usual frogs kill a player who does nothing
rule: player.touch
needs: [frog.floor, frog.walls]
dice: {spawn-chance: [99]}
steps:
  - wait: 20
    always: {ended: false}
  - until: {ended: lost}
    limit: $(timeLimit - 100)
