title: All eight gauges are shown from the start
rule: display.gauges
board: |
  ###
  #11
  #11
steps:
  - expect: &start
      overtime: 0
      health-1: $(startHealth)
      health-2: $(startHealth)
      ammo-1: 30
      ammo-2: 30
      shield-1: 0
      shield-2: 0
  - expect: {time: 180}
  - wait: 2
    always: *start
