title: The cannon points right
rule: frozen.wrong
steps:
  - expect: {cannon: [{angle: {min: -10, max: 10}}]}
