title: Each player reloads alone
rule: shot.reload
hidden: true
board: |
  ###
  #11
  #11
  #22
  #22
  #                          #
steps:
  - press: space
  - mark: the first shot
  - press: space+enter
    expect:
      anyOf: [{bullet: [{y: 100}, {y: 200}]}, {ammo-1: {change: 0}, ammo-2: {change: {max: -1}}}]
  - mark: the second shot
  - press: enter
    expect: {bullet: {count: {max: 2}}, ammo-2: {change: 0}}
