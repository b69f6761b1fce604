# A practice map: real tiles, arranged by us to fit the printed legend and objectives.
# The legend gives no count of waygates. Each island has one, so that every army has a mark and every gate
# can be walked into. With no income and no fortress wells, The Uprising cannot hold three fronts from the
# roadside: each waygate stands back on an earthscape, with one way in and an open well beside it.
origin: stand-in
tiles:
  - {tile: 2, at: [0, 0], rotation: 0}
  - {tile: 3, at: [1, 3], rotation: 5}
  - {tile: 4, at: [7, -3], rotation: 2}
  - {tile: 5, at: [8, 0], rotation: 0}
  - {tile: 6, at: [14, -7], rotation: 0}
  - {tile: 7, at: [15, -4], rotation: 1}
  - {tile: 10, at: [3, 0], rotation: 0}
  - {tile: 14, at: [11, -1], rotation: 1}
  - {tile: 13, at: [12, 1], rotation: 3}
  - {tile: 15, at: [18, -4], rotation: 2}
fortresses:
  - {faction: brawnen, at: [0, -2], rotation: 3}
  - {faction: grovetenders, at: [7, -5], rotation: 3}
  - {faction: narora, at: [14, -9], rotation: 3}
  - faction: heirs
    at: [1, 5]
    sites:
      - {name: On the Brawnen island, at: [1, 5]}
      - {name: On the Grovetender island, at: [8, 2]}
      - {name: On the Narora island, at: [16, -2]}
letters:
  A: [[1, -3]]
  B: [[8, -6]]
  C: [[15, -10]]
  D: [[4, 0], [12, 1], [18, -4]]
pieces:
  - {chip: lance-launcher, owner: brawnen, at: [1, -3]}
  - {chip: reetall, owner: grovetenders, at: [8, -6]}
  - {chip: monolant, owner: narora, at: [15, -10]}
  - {chip: waygate, owner: uprising, at: [4, 0]}
  - {chip: waygate, owner: uprising, at: [12, 1]}
  - {chip: waygate, owner: uprising, at: [18, -4]}
