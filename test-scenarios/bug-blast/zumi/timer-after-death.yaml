title: A Zumi counts the turns of its own life, so the count starts over with the level
rule: zumi.timer
hidden: true
options: {ticksPerSimpleZumiMove: 7}
dice: {direction: [right]}
maze: |
  ######
  #@ s #
  ######
steps:
  - repeat: 1
    steps:
      - press: right right
      - wait: 10
    gap: {from: {status: PLAYER_DIED}, to: {simple-zumi: [[4, 1]]}, ticks: 7}
