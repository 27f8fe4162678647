title: The cannon can point sideways or downward
rule: cannon.limit
hint: Keep the tilt within $(maxTilt) degrees of straight up, before you fire or draw the guide.
edits:
  - file: Cannon.java
    find: 'Math.max(-MAX_TILT, Math.min(MAX_TILT, tilt))'
    replace: 'tilt'
  - file: ShotPath.java
    find: 'while (leg.distanceToWall() <'
    replace: 'while (legs.size() < 50 && leg.distanceToWall() <'
