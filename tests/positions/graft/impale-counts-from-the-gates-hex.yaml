about: A stack stands on its gate's hex, so a unit that was next to the gate is not newly adjacent, and takes no Impale.
hexes: {path: [[0, 0], [1, 0], [1, -1], [2, -1], [2, 0], [3, 0]]}
factions:
  graft: {mark: heirs, stack: [{id: b, chip: grafted-briar, figures: {attack: 0, movement: 2}}]}
  heirs: {ai: true, gate: [4, 0], mark: graft}
pieces:
  - {id: n, chip: nucleus, owner: graft, at: [0, 0], figures: {movement: 0, attack: 0}}
  - {id: j, chip: humminger, owner: heirs, at: [1, 0], figures: {talents: [], attack: 0, health: 5}}
turn: graft
expect:
  - {b: {at: [2, -1]}, j: {health: 5}}
