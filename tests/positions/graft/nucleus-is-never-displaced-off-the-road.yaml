about: Even where Nucleus can be displaced, it is not pushed to a hex that no path touches.
hexes:
  path: [[1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0]]
  forest: [[0, 0], [-1, 0]]
factions:
  graft: {mark: heirs}
  heirs: {ai: true, gate: [7, 0], mark: graft, stack: [{id: z, chip: joust}]}
pieces:
  - {id: n, chip: nucleus, owner: graft, at: [0, 0], figures: {movement: 0}}
  - {id: b, chip: grafted-briar, owner: graft, promoted: true, at: [-1, 0]}
turn: graft
options: {nucleus-in-the-way: displaced}
expect:
  - {n: {at: [0, 0]}, b: {at: [-1, 0]}}
