title: A bullet meets a player where this tick's step left it
rule: world.order
board: |
  #####
  #1122
  #1122
steps:
  # Player 2 walks into the bullet, which reaches it on the last of these ticks only because of that tick's step.
  - press: space+left
  - mark: the shot
  - repeat: $(floor((100 - (playerSize + bulletSize) / 2) / (subSteps * straightSubStep + floor(speed * straightFactor + 0.5))))
    steps: [{press: left}]
    expect: {anyOf: [{health-2: {change: {max: -1}}}, {ended: player-1-won}]}
