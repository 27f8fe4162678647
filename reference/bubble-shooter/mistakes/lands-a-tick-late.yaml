title: A shot rests at the end of its path for a tick
rule: land.tick
hint: Move the shot first, and then ask whether it has arrived.
edits:
  - file: Shot.java
    find: 'travelled >= path.length()'
    replace: 'travelled - SPEED >= path.length()'
