title: The sum is the other way round
edits:
  - {file: World.java, find: "player.getY() + up", replace: "up + player.getY()"}
