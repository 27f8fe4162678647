title: The player starts mirrored
rule: frozen.wrong
steps:
  - expect: {player: [{mirrored: true}]}
