title: Unlimited time and bullets are shown as -1
rule: display.gauges
options: {timer: inf, bullets: inf}
board: |
  ###
  #11
  #11
steps:
  - expect: {time: -1, ammo-1: -1, ammo-2: -1}
  - wait: 2
    always: {ammo-1: -1, ammo-2: -1}
