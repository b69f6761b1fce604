about: >-
  The far gateport is next to the mark, but the AI has to step off it (AI-MOVE-12) and has nowhere to step to.
  So that is no route, and it takes the road.
hexes:
  path: [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0]]
  forest: [[1, -1], [8, 0]]
factions:
  brawnen: {ai: true, gate: [-1, 0], mark: heirs}
  heirs: {gate: [7, 0], mark: brawnen}
pieces:
  - {id: a, chip: battleborn, owner: brawnen, at: [1, 0], figures: {movement: 2}}
  - {id: p, chip: gateport, at: [1, -1]}
  - {id: q, chip: gateport, at: [8, 0]}
turn: brawnen
expect:
  - {a: {at: [3, 0]}}
