title: A player is $(playerSize) by $(playerSize)
rule: map.layout
board: |
  #######
  #11
  #11  22
  #    22
steps:
  - expect:
      player-1: [{width: $(playerSize), height: $(playerSize)}]
      player-2: [{width: $(playerSize), height: $(playerSize)}]
