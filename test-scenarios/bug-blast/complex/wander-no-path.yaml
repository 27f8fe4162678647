title: A Complex Zumi that smells the player but has no path wanders
rule: complex.wander
options: {ticksPerSimpleZumiMove: 4, ticksPerComplexZumiMove: 4}
# The lower Zumi is blocked and rolls right, then steps on its second action. The upper one counts the actions.
dice: {direction: [down, right]}
diceFor:
  - {sprite: complex-zumi, at: [4, 2], dice: {direction: [right]}}
maze: |
  #########
  ### c   #
  #@* c   #
  #########
steps:
  - until: {not: {complex-zumi: [[4, 2], [4, 1]]}}
    limit: 20
    expect: {complex-zumi: [[5, 2], [4, 1]]}
  - until: {not: {complex-zumi: [[5, 2], [4, 1]]}}
    limit: 20
    expect: {complex-zumi: [[6, 2], [5, 1]]}
