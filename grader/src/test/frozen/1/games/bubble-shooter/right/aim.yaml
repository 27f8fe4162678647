title: The cannon points straight up at a pointer above it
rule: frozen.right
steps:
  - point: [250, 100]
  - wait: 1
    expect: {cannon: [{angle: {min: 269, max: 271}}]}
