title: A bubble is in an empty cell
rule: frozen.wrong
steps:
  - expect: {bubble: {includes: [{cell: [0, 1]}]}}
