title: What has gone stays on the screen
rule: stream.hit
alsoBreaks: [stream.expire]
hint: >-
  Call removeFromScreen on a frog or a stream that has gone. Forgetting it is not enough.
edits:
  - file: StudentWorld.java
    find: 'actor.removeFromScreen();'
    replace: ''
