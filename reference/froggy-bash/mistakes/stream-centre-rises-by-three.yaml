title: The stream's centre rises as fast as its top
rule: stream.grow
hint: >-
  An object's position is its centre. When the top rises by $(growth) and the bottom stays, the centre
  rises by $(growth / 2).
edits:
  - file: WaterStream.java
    find: 'moveTo(getX(), centreFor(height));'
    replace: 'moveTo(getX(), getY() - GROWTH);'
