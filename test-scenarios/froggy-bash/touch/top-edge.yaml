title: A lowest point just above the player's top does not kill
rule: player.touch
hidden: true
board: |
  x=100 y=$(playerY - playerHeight / 2 - 60.25) vx=0 vy=$(-gravity * (grace + 41) / 2) r=60
steps:
  # The frog is thrown up, and is back where it began after this wait.
  - wait: $(grace + 40)
    always: {ended: false}
  - wait: 1
    expect: {ended: lost}
