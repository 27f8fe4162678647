title: The stream lasts until it leaves the room
rule: stream.expire
hint: >-
  A stream goes as soon as its top is at 2.5 or less, which is a tick before it reaches 0.
edits:
  - file: WaterStream.java
    find: 'TOP_LIMIT = 2.5'
    replace: 'TOP_LIMIT = 0'
