title: A Zumi with bricks on all four sides stays where it is
rule: zumi.blocked
hidden: true
options: {ticksPerSimpleZumiMove: 1}
dice: {direction: [left, up, right, down]}
maze: |
  #######
  #  *  #
  # *s* #
  #@ *  #
  #######
steps:
  - wait: 12
    always: {simple-zumi: [[3, 2]], lives: 3}
