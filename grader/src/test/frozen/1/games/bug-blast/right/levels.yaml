title: The exit leads to the next maze, and the last one wins
rule: frozen.right
mazes:
  - |
    #@e#
    ####
  - |
    #e@#
    ####
options: {levelBonus: 0}
steps:
  - wait: 1
    expect: {text: "Score: 00000000  Level: 00  Lives: 003  Bonus:      0"}
  - press: right
  - within: 2
    expect: {level: {change: 1}, sounds: {includes: [finished-level]}}
  - press: left
  - within: 2
    expect: {ended: won}
