about: >-
  A merc spire that The Graft controls is a Graft spire, so it may roll the module die.
hexes:
  path: [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0]]
  forest: [[3, -1]]
factions:
  graft: {mark: brawnen, advancements: [gene-shaper-1, gene-shaper-2, gene-shaper-3, gene-shaper-4]}
  brawnen: {ai: true, gate: [5, 0], mark: graft}
pieces:
  - {id: n, chip: nucleus, owner: graft, at: [0, 0], figures: {movement: 0}}
  - {id: s, chip: slingshot, owner: graft, at: [3, -1], upgrades: [attack]}
  - {id: b, chip: battleborn, owner: brawnen, at: [3, 0], figures: {movement: 0, attack: 0}}
turn: brawnen
dice: {spire: [1], module: [motility]}
expect:
  - {b: {health: 2}, graft: {motility: 0}}
  - {b: {health: 2}, graft: {motility: 1}}
