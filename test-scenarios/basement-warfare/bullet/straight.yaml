title: A bullet flies 35 a tick, whatever the shooter does next
rule: bullet.flight
board: |
  ###
  #11
  #11
steps:
  - press: space s
    expect: {bullet: [[170, 100]]}
  - wait: 8
    expect: {bullet: [[450, 100]]}
