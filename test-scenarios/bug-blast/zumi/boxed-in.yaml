title: A Zumi with bricks on all four sides stays where it is, while a free one walks
rule: zumi.blocked
hidden: true
options: {ticksPerSimpleZumiMove: 1}
dice: {direction: [left, up, right, down]}
maze: |
  #  *
  ##*s*   s
  #@#*
  ##########
steps:
  - wait: 12
    always: {simple-zumi: {includes: [[3, 2]]}}
    sometime: {simple-zumi: {excludes: [[8, 2]]}}
