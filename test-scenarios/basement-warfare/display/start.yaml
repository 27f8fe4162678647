title: All eight gauges are shown from the start
rule: display.gauges
board: |
  ###
  #11
  #11
steps:
  - expect: {time: 180, overtime: 0, health-1: 100, health-2: 100, ammo-1: 30, ammo-2: 30, shield-1: 0, shield-2: 0}
  - wait: 2
    always: {time: 180, overtime: 0, health-1: 100, health-2: 100, ammo-1: 30, ammo-2: 30, shield-1: 0, shield-2: 0}
