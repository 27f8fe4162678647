title: Neither power carries on into the next level
rule: level.restart
needs: [goodie.walk-through, goodie.more-sprayers, exit.finish]
hidden: true
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 50
  probOfMoreSprayersGoodie: 50
dice: {direction: [down], goodie-drop: [75], goodie-kind: [75]}
diceFor:
  - {sprite: simple-zumi, at: [6, 3], dice: {direction: [up], goodie-drop: [25], goodie-kind: [25]}}
mazes:
  - |
    #############
    #e*   s   *e#
    ###   @   ###
    #e*   s   *e#
    #############
  - |
    #############
    # *   @   * #
    #############
steps:
  # Kill both Zumi, and step onto one of their goodies.
  - press: space right right right down up up
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - press: left left left
  # Take the other goodie too, and use both powers on the way out.
  - press: down down space left space left space left space
    expect: {sprayer: {count: {min: 4}}}
  - press: left left
  - until: {level: 1}
    needs: exit.finish
    limit: 5
  - press: space left space left space left space left
    expect: {sprayer: {count: {min: 1, max: 3}, where: {y: 1}}}
  - expect: {anyOf: [{player: [{x: 3}]}, {player: [{x: 9}]}]}
