title: Removing the dead costs the living no turn
rule: world.dead
hidden: true
maze: |
  #
  #
  #@
  #######
steps:
  - press: space up right right right
  - wait: 5
  - press: space right up
  # Dropped 10 ticks apart, they go off 10 ticks apart, though the first and its spray are removed in between.
  - wait: 42
    gap: {from: {spray: {includes: [[2, 1]]}}, to: {spray: {includes: [[5, 2]]}}, ticks: 10}
  - expect: {lives: 3}
