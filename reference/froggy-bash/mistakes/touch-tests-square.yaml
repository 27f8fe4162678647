title: A frog touches with its whole height
rule: player.touch
alsoBreaks: [stream.hit]
hint: >-
  Only the frog's lowest point counts. If that is below a box's bottom, there is no touch.
edits:
  - file: Frog.java
    find: 'return new Box(getX() - radius, lowest, getX() + radius, lowest);'
    replace: 'return new Box(getX() - radius, getY() - radius, getX() + radius, lowest);'
