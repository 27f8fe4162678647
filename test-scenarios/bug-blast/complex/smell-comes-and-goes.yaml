title: A Complex Zumi chases only while the player is near
rule: complex.smell
needs: [complex.wander]
hidden: true
options: {ticksPerSimpleZumiMove: 2, ticksPerComplexZumiMove: 2, complexZumiSearchDistance: 2}
dice: {direction: [left]}
maze: |
  #######
  #    c#
  #### ##
  #@   ##
  #######
steps:
  # The Zumi wanders into range, and the chase takes it straight back out.
  - until: {complex-zumi: [[3, 3]]}
    needs: complex.wander
    limit: 30
  - until: {complex-zumi: {excludes: [[3, 3]]}}
    limit: 20
    expect: {complex-zumi: [[4, 3]]}
  # Only a chase would turn down the corridor.
  - wait: 12
    always: {complex-zumi: [{y: 3}]}
