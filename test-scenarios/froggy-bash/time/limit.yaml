title: The match is lost on tick $(timeLimit)
rule: time.limit
dice: {spawn-chance: [99]}
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - wait: $(timeLimit - 1)
    always: {ended: false}
  - wait: 1
    expect: {ended: lost}
