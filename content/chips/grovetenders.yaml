- id: dywen
  name: Dywen
  short: Dyw
  picture: leaf-maple
  faction: grovetenders
  kind: hero
  box: base
  origin: printed
  basic:
    health: 2
    attack: 1
    movement: 2
    cost: 0
    reward: {source: 2}
    terrain: forest
    capacity: 1
    talents: [Air Defense, 2 Range]
  promoted:
    health: 3
    attack: 1
    movement: 2
    terrain: forest
    capacity: 1
    talents: [Air Defense, 2 Range, Pacify]

- id: ybanthe
  name: Ybanthe
  short: Yba
  picture: flower-tulip
  faction: grovetenders
  kind: hero
  box: base
  origin: printed
  basic:
    health: 5
    attack: 1
    movement: 2
    cost: 4
    reward: {source: 2}
    terrain: forest
    capacity: 2
    talents: [Evoke]
  promoted:
    health: 5
    attack: 2
    movement: 3
    reward: {source: 3}
    terrain: forest
    capacity: 2
    talents: [Evoke, Capture]

- id: wyvankaye
  name: Wyvankaye
  short: Wyv
  picture: butterfly
  word: Wyvan
  faction: grovetenders
  kind: hero
  box: base
  origin: printed
  basic:
    health: 2
    attack: 0
    movement: 3
    cost: 7
    terrain: forest
    talents: [Peaceful, Yrtel's Way]
  promoted:
    health: 2
    attack: 0
    movement: 4
    terrain: mountain
    talents: [Peaceful, Yrtel's Will]

- id: war-briar
  name: War Briar
  short: Bri
  picture: flower
  faction: grovetenders
  kind: minion
  box: base
  origin: printed
  copies: 3
  basic:
    health: 3
    attack: 1
    movement: 2
    cost: 2
    reward: {source: 1}
    talents: [Impale]
  promoted:
    health: 4
    attack: 2
    movement: 2
    reward: {source: 1}
    talents: [Impale]

- id: vineherald
  name: Vineherald
  short: Vin
  picture: bullhorn
  word: Herald
  faction: grovetenders
  kind: minion
  box: base
  origin: printed
  copies: 2
  basic:
    health: 3
    attack: 1
    movement: 2
    cost: 3
    reward: {source: 1}
    talents: [Air Defense, 2 Range]
  promoted:
    health: 4
    attack: 1
    movement: 2
    reward: {source: 1}
    talents: [Air Defense, 2 Range, Capture]

- id: taproot
  name: Taproot
  short: Tap
  picture: sprout
  faction: grovetenders
  kind: minion
  box: base
  origin: printed
  copies: 3
  basic:
    health: 3
    attack: 1
    movement: 2
    cost: 3
    reward: {source: 2}
    talents: [Air Defense, 2 Range, Summon]
  promoted:
    health: 1
    attack: 1
    movement: 1
    reward: {source: 2}
    talents: [Air Defense, 2 Range]

- id: treed
  name: Treed
  short: Tre
  picture: tree
  faction: grovetenders
  kind: minion
  box: base
  origin: printed
  copies: 2
  basic:
    health: 4
    attack: 1
    movement: 2
    cost: 3
    reward: {source: 2}
    talents: [Ram, Tough]
  promoted:
    health: 5
    attack: 2
    movement: 3
    reward: {source: 2}
    terrain: forest
    talents: [Ram, Tough]

- id: ogregrowth
  name: Ogregrowth
  short: Ogr
  picture: mushroom
  word: Ogre
  faction: grovetenders
  kind: minion
  box: base
  origin: printed
  basic:
    health: 5
    attack: 2
    movement: 2
    cost: 5
    reward: {source: 3}
    talents: [Rooted]
  promoted:
    health: 6
    attack: 3
    movement: 2
    reward: {source: 3}
    talents: [Rooted, Challenge]

- id: grizzled-oak
  name: Grizzled Oak
  short: Oak
  picture: pine-tree
  faction: grovetenders
  kind: minion
  box: base
  origin: printed
  basic:
    health: 6
    attack: 2
    movement: 1
    cost: 6
    reward: {source: 3}
  promoted:
    health: 7
    attack: 4
    movement: 2
    reward: {source: 3}
    talents: [Crush]

- id: shrubbery
  name: Shrubbery
  short: Shr
  picture: grass
  word: Shrub
  faction: grovetenders
  kind: spire
  box: base
  origin: printed
  copies: 4
  reverse: creeping-vines
  basic:
    cost: 4
    reward: {source: 1}
    capacity: 2
    upgrades: [attack, fortification]
    talents: [Camouflage, Cover]

- id: creeping-vines
  name: Creeping Vines
  short: Cre
  picture: spa
  faction: grovetenders
  kind: spire
  box: base
  origin: printed
  copies: 4
  reverse: shrubbery
  basic:
    cost: 4
    reward: {source: 2}
    capacity: 3
    upgrades: [attack, fortification]
    talents: [Camouflage, Cover, Creep]

- id: reetall
  name: Reetall
  short: Ree
  picture: chess-rook
  faction: grovetenders
  kind: spire
  box: base
  origin: printed
  copies: 4
  reverse: muskeg
  basic:
    cost: 5
    reward: {source: 2}
    capacity: 3
    upgrades: [attack, range]
    talents: [Air Defense]

- id: muskeg
  name: Muskeg
  short: Mus
  picture: waves
  faction: grovetenders
  kind: spire
  box: base
  origin: printed
  copies: 4
  reverse: reetall
  basic:
    cost: 5
    reward: {source: 3}
    capacity: 3
    upgrades: [attack, range]
    talents: [Air Defense, Wallop]
