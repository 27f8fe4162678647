title: A Zumi walks onto a goodie, and leaves it there
rule: zumi.blocked
needs: [goodie.drop]
hidden: true
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 100
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 0
  ticksPerSimpleZumiMove: 25
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
diceFor:
  - {sprite: simple-zumi, at: [5, 1], dice: {direction: [left]}}
maze: |
  #######
  #  ####
  #@ s s#
  #######
steps:
  # The near Zumi dies on tick 40. The far one steps on ticks 25 and 50.
  - press: space up right
  - wait: 53
    expect: {simple-zumi: [[3, 1]], extra-life: [[3, 1]], lives: 3}
