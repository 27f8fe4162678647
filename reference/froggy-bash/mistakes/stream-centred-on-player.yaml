title: The stream is centred on the player
rule: stream.shoot
hint: >-
  The stream's left edge is at the player's centre, so its own centre is $(streamWidth / 2) farther right.
edits:
  - file: WaterStream.java
    find: 'left + WIDTH / 2'
    replace: 'left'
