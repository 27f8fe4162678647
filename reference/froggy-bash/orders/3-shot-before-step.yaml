title: The player shoots before it walks
edits:
  - {file: Player.java, find: "turns++;", replace: "turns++; double before = getX();"}
  - {file: Player.java, find: shootFrom(getX()), replace: shootFrom(before)}
