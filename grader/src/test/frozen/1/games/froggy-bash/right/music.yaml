title: A click on the speaker pauses the music, and a key that was already down does not shoot
rule: frozen.right
options: {spicy: true}
steps:
  - held: l
  - point: [288, 16]
  - wait: 2
    always: {music: theme, stream: []}
  - point: false
  - release: l
  - click: [288, 16.5]
    with: up
    expect: {music: false, stream: {count: 1}}
