about: Nucleus blocks its own minion, as a gate does.
hexes:
  path: [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0]]
factions:
  graft: {mark: heirs}
  heirs: {ai: true, gate: [7, 0], mark: graft, stack: [{id: z, chip: joust}]}
pieces:
  - {id: n, chip: nucleus, owner: graft, at: [1, 0], figures: {movement: 0}}
  - {id: b, chip: grafted-briar, owner: graft, at: [0, 0]}
turn: graft
expect:
  - {n: {at: [1, 0]}, b: {at: [0, 0]}}
