title: A blocked step uses up the action, so the next one comes N turns later
rule: zumi.timer
needs: [zumi.blocked]
options: {ticksPerSimpleZumiMove: 10}
dice: {direction: [left, right]}
maze: |
  ######
  #@#s #
  ######
steps:
  - wait: 17
    always: {simple-zumi: [[3, 1]]}
  - until: {simple-zumi: [[4, 1]]}
    needs: zumi.walk
    limit: 40
