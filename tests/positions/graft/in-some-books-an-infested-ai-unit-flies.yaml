about: >-
  In this reading the AI's Flying works in any group, so a worm does not ground it, and a minion without Air Defense
  cannot attack it (AI-GEN-8).
hexes:
  path: [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0]]
factions:
  graft: {mark: brawnen}
  brawnen: {ai: true, gate: [6, 0], mark: graft}
pieces:
  - {id: n, chip: nucleus, owner: graft, at: [0, 0], figures: {movement: 0}}
  - {id: g, chip: grafted-briar, owner: graft, at: [3, 0], figures: {movement: 0}}
  - id: b
    chip: battleborn
    owner: brawnen
    at: [4, 0]
    under: [{id: w, chip: rotten-worms}]
    figures: {movement: 0, talents: [Flying]}
turn: graft
options: {infested-flying: flies}
expect:
  - {b: {health: 3}, g: {health: 3}}
