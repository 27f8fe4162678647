title: The assignment's level is played when the scenario has none
rule: frozen.right
steps:
  - expect: {player: [[1, 1]], destroyable-brick: [[3, 1]], simple-zumi: [[5, 1]], complex-zumi: [[7, 1]]}
