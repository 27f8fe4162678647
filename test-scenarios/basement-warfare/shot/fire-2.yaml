title: Player 2 fires with its own key
rule: shot.fire
board: |
  ###
  #22
  #22
steps:
  - press: enter
    expect: {bullet: [[{min: 100, max: 200}, 100]]}
