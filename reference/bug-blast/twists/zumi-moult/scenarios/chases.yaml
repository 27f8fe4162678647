title: A Zumi that has moulted chases, and counts its turns afresh
rule: zumi.moult
needs: [complex.chase]
options: {levelBonus: 7, ticksPerComplexZumiMove: 5}
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  #######
  #@   s#
  #######
steps:
  - until: {complex-zumi: {count: {min: 1}}}
    limit: 20
  - wait: 8
    gap: {from: {complex-zumi: [[5, 1]]}, to: {complex-zumi: [[4, 1]]}, ticks: {min: 4, max: 6}}
