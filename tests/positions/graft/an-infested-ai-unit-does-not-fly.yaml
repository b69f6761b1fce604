about: An Infested unit counts as grouped, so it does not fly, and a minion without Air Defense has to attack it.
hexes: {path: [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0]]}
factions:
  graft: {mark: heirs}
  heirs: {ai: true, gate: [6, 0], mark: graft}
pieces:
  - {id: n, chip: nucleus, owner: graft, at: [0, 0], figures: {movement: 0}}
  - {id: a, chip: grafted-aegis, owner: graft, at: [3, 0], figures: {movement: 0, attack: 1}}
  - {id: t, chip: royal-talon, owner: heirs, at: [4, 0], health: 3, under: [{id: w, chip: rotten-worms, owner: graft}]}
turn: graft
expect:
  - {t: {health: 2}}
