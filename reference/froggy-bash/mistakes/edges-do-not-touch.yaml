title: A frog exactly on an edge does not touch
rule: stream.hit
alsoBreaks: [player.touch, music.switch]
hint: >-
  All four comparisons of a touch include equality.
edits:
  - file: Box.java
    find: 'left <= other.right && other.left <= right && top <= other.bottom && other.top <= bottom'
    replace: 'left < other.right && other.left < right && top < other.bottom && other.top < bottom'
