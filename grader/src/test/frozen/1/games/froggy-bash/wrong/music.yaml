title: The match starts in silence
rule: frozen.wrong
steps:
  - expect: {music: false}
