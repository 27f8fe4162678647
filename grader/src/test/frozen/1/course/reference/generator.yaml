player: player
moves: {right: [1, 0], up: [0, 1]}
obstacles: [permanent-brick]
legend: {"?": " *"}
phrases: {step: [right, up]}
settings: {bonus: {levelBonus: [0, 5]}}
rules: {text: status.lives, otherwise: walk.right}
games:
  stroll:
    mazes: ["#@ ?#\n#####\n"]
    plan: step wait:1..3 step
    settings: [bonus]
