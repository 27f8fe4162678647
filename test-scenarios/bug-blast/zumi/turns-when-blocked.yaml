title: A Simple Zumi goes straight on, and rolls a new direction only when it is blocked
rule: zumi.walk
options: {ticksPerSimpleZumiMove: 2}
# These rolls take it round the edge of the room. An early roll would take it through the middle.
dice: {direction: [right, up, left, down]}
maze: |
  #######
  ###   #
  ###   #
  #@#s  #
  #######
steps:
  - until: {simple-zumi: [[3, 2]]}
    limit: 80
    gap: {from: {simple-zumi: [[5, 2]]}, to: {simple-zumi: [[4, 3]]}, ticks: {min: 3}}
    never: {simple-zumi: [[4, 2]]}
