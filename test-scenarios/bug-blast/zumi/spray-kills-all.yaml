title: One spray kills all four Zumi on its square at once
rule: spray.zumi
hidden: true
# There are more of them than the spray has turns. They gather on (3, 1) by tick 15.
options: {ticksPerSimpleZumiMove: 5}
dice: {direction: [down], goodie-drop: [50]}
maze: |
  #####
  ###s#
  ###s#
  #  s#
  #@ s#
  #####
steps:
  - press: space up right
  - wait: 43
    gap: {from: {simple-zumi: [[3, 1], [3, 1], [3, 1], [3, 1]]}, to: {simple-zumi: []}, ticks: {min: 1}}
    never: {simple-zumi: {count: {min: 1, max: 3}}}
    expect: {heard: {enemy-die: 4}, lives: 3}
