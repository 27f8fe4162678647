title: The time and the bullets start at their options
rule: display.gauges
options: {timer: 60, bullets: 50}
board: |
  ###
  #11
  #11
steps:
  - expect: {time: 60, ammo-1: 50, ammo-2: 50}
