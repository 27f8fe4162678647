title: The lives are shown
rule: status.lives
steps:
  - {wait: 1, expect: {text: "Lives: 3"}}
