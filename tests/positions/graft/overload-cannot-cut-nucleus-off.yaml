about: Nucleus's only link to the road is a gateport, so that cannot be overloaded.
hexes:
  path: [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0]]
  forest: [[0, -1], [0, -2]]
wells: [[0, -1]]
factions:
  graft: {mark: heirs, source: 6}
  heirs: {ai: true, gate: [5, 0], mark: graft}
pieces:
  - {id: n, chip: nucleus, owner: graft, at: [0, -2], figures: {movement: 0}}
  - {id: port, chip: gateport, at: [0, -1]}
  - {id: j, chip: joust, owner: heirs, at: [4, 0]}
turn: graft
expect:
  - {port: {at: [0, -1]}, graft: {source: 6}}
