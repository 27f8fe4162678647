title: A guide line is placed at the start of its leg
rule: guide.path
hint: An object's position is its centre, so a guide line goes at its leg's midpoint.
edits:
  - file: GuideLine.java
    find: 'leg.pointAt(leg.length() / 2)'
    replace: 'leg.start()'
