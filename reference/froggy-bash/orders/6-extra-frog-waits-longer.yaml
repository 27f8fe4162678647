title: An extra frog first moves on the second tick after it comes
edits:
  - {file: Frog.java, find: "private double vy;", replace: "private double vy; boolean resting;"}
  - {file: Frog.java, find: "steer();", replace: "if (resting) { resting = false; return; } steer();"}
  - file: Spawner.java
    find: 'world.addFrog(new Frog(world, x, Y, vx, vy, radius));'
    replace: |-
      Frog frog = new Frog(world, x, Y, vx, vy, radius);
                  frog.resting = true;
                  world.addFrog(frog);
