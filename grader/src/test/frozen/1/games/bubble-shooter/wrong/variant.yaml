title: The blue bubble is red
rule: frozen.wrong
steps:
  - expect: {bubble: {includes: [{cell: [0, 0], variant: red}]}}
