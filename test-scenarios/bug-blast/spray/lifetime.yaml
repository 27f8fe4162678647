title: Spray is gone after its three turns
rule: spray.lifetime
maze: |
  ####
  #  #
  #@##
  ####
steps:
  - press: space up right
  # Spray made on tick 40 takes its turns on 40, 41 and 42, and is off the screen when 42 ends.
  - wait: 45
    gap: {from: {spray: {includes: [[1, 2]]}}, to: {spray: []}, ticks: {min: 2, max: 3}}
  - expect: {spray: [], lives: 3}
