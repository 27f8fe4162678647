title: Bullets pass through a mouse and through each other
rule: bullet.stops
needs: [mouse.walk, player.facing]
hidden: true
dice: {heading: [right], whim: [1]}
board: |
  #############
  #11   m    22
  #11        22
steps:
  # The bullets are 492 apart, and cross on the eighth tick of their flight.
  - press: d+left space+enter
  - wait: 9
  - within: 1
    expect: {bullet: [[454, 100], [246, 100]], mouse: {count: 1}}
