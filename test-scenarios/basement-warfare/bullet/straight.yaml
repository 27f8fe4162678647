title: A bullet flies 35 a tick, whatever the shooter does next
rule: bullet.flight
board: |
  ###
  #11
  #11
steps:
  - press: space s
  - wait: 9
    gap: {from: {bullet: [[170, 100]]}, to: {bullet: [[450, 100]]}, ticks: 8}
