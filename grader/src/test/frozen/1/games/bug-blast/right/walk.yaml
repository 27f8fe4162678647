title: The player walks, and the status line counts down
rule: frozen.right
hidden: true
needs: [frozen.wrong]
seed: 9
start: {level: 4, lives: 2}
options: {levelBonus: 77}
board: |
  #@  #
  #####
steps:
  - press: right
    expect: {text: {contains: "Level: 04  Lives: 002"}, status: CONTINUE_GAME, level: 4, score: 0}
  - repeat: 2
    steps: [{press: right}, {press: left}]
  - expect:
      player: [{at: [2, 1]}]
      text: {matches: "Score: 0{8} .* Bonus: +7[23]"}
      anyOf: [{lives: 9}, {lives: {max: 2}}]
      not: {player: [{x: 1, y: 1}]}
