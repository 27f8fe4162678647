title: A collected coin pays again
rule: coin.collect
hint: A coin that has left the screen must not act any more.
edits:
  - {file: Coin.java, find: 'isVisible() && ', replace: ''}
