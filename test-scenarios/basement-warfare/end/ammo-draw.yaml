title: Empty guns are a draw once the last bullet has landed, whatever the health
rule: end.ammo
options: {bullets: 1, overtime: false}
board: |
  #####
  #1122
  #1122
steps:
  # Player 1 hits on tick 3. Player 2's bullet reaches the far wall on tick 33.
  - press: space+enter
  - wait: 31
    expect: {ended: false}
  - wait: 2
    never: {ended: false, bullet: []}
    expect: {ended: draw}
