title: The bonus starts again after a death
rule: level.restart
needs: [status.line]
options: {levelBonus: 900}
maze: |
  ####
  #@ #
  ####
steps:
  - wait: 20
    expect: {text: {matches: '(?i).*Bonus\D*0*8[0-8]\d\s*'}}
  - press: space right
  - until: {status: PLAYER_DIED}
    needs: spray.player
    limit: $(4 * fuse)
  - wait: 2
    expect: {text: {matches: '(?i).*Bonus\D*0*89[6-9]\s*'}}
