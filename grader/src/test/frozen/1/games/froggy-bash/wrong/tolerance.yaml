title: A position may miss by 0.02
rule: frozen.wrong
steps:
  - expect: {player: [[105.02, 129.375]]}
