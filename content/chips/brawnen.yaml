- id: awsh
  name: Awsh
  short: Aws
  picture: axe-battle
  faction: brawnen
  kind: hero
  box: base
  origin: printed
  basic:
    health: 3
    attack: 1
    movement: 2
    cost: 0
    reward: {source: 3}
    terrain: forest
    capacity: 1
    talents: [Hunter]
  promoted:
    health: 3
    attack: 2
    movement: 2
    reward: {source: 4}
    terrain: forest
    capacity: 1
    talents: [Hunter, Survival]

- id: drang
  name: Drang
  short: Dra
  picture: hammer
  faction: brawnen
  kind: hero
  box: base
  origin: printed
  basic:
    health: 4
    attack: 1
    movement: 2
    cost: 4
    reward: {source: 3}
    terrain: forest
    capacity: 1
    talents: [Air Defense, 2 Range]
  promoted:
    health: 4
    attack: 1
    movement: 2
    reward: {source: 4}
    terrain: mountain
    talents: [Air Defense, 3 Range, Spire Shot]

- id: kram-the-mighty
  name: Kram the Mighty
  short: Kra
  picture: arm-flex
  word: Kram
  faction: brawnen
  kind: hero
  box: base
  origin: printed
  basic:
    health: 5
    attack: 2
    movement: 2
    cost: 7
    reward: {source: 4}
    terrain: mountain
    capacity: 2
    talents: [Armored]
  promoted:
    health: 6
    attack: 2
    movement: 3
    reward: {source: 5}
    terrain: mountain
    capacity: 2
    talents: [Armored, Survival]

- id: battleborn
  name: Battleborn
  word: Battle
  short: Bat
  picture: axe
  faction: brawnen
  kind: minion
  box: base
  origin: printed
  copies: 3
  basic:
    health: 3
    attack: 1
    movement: 2
    cost: 2
    reward: {source: 2}
  promoted:
    health: 3
    attack: 2
    movement: 3
    cost: 2
    reward: {source: 2}

- id: dispatch
  name: Dispatch
  short: Dis
  picture: bow-arrow
  faction: brawnen
  kind: minion
  box: base
  origin: printed
  copies: 2
  basic:
    health: 3
    attack: 1
    movement: 2
    cost: 3
    reward: {source: 3}
    talents: [Air Defense, 2 Range]
  promoted:
    health: 3
    attack: 2
    movement: 2
    cost: 3
    reward: {source: 2}
    talents: [Air Defense, 2 Range, Splash]

- id: aegis
  name: Aegis
  short: Aeg
  picture: shield
  faction: brawnen
  kind: minion
  box: base
  origin: printed
  copies: 2
  basic:
    health: 3
    attack: 2
    movement: 2
    cost: 4
    reward: {source: 3}
    talents: [Armored]
  promoted:
    health: 3
    attack: 2
    movement: 1
    cost: 4
    reward: {source: 3}
    talents: [Armored, Assault]

- id: architect
  name: Architect
  word: Archi
  short: Arc
  picture: hammer-wrench
  faction: brawnen
  kind: minion
  box: base
  origin: printed
  copies: 2
  basic:
    health: 4
    attack: 1
    movement: 2
    cost: 4
    reward: {source: 2}
    talents: [Builder]
  promoted:
    health: 4
    attack: 2
    movement: 3
    cost: 4
    reward: {source: 2}
    talents: [Builder]

- id: source-siege
  name: Source Siege
  short: SS
  picture: tank
  word: Siege
  faction: brawnen
  kind: minion
  box: base
  origin: printed
  basic:
    health: 4
    attack: 1
    movement: 2
    cost: 6
    talents: [Air Defense, 3 Range, Transport]
  promoted:
    health: 5
    attack: 2
    movement: 3
    cost: 6
    talents: [Air Defense, 4 Range, Transport]

- id: forsaken
  name: Forsaken
  short: For
  picture: emoticon-devil
  faction: brawnen
  kind: minion
  box: base
  origin: printed
  copies: 2
  basic:
    health: 7
    attack: 4
    movement: 2
    cost: 7
    reward: {source: 4}
    terrain: water
    talents: [Assault, Neglected, Stubborn, Unruly]
  promoted:
    health: 8
    attack: 4
    movement: 2
    cost: 7
    reward: {source: 4}
    terrain: water
    talents: [Assault, Neglected, Lone Wolf, Unruly]

- id: drilling-outpost
  name: Drilling Outpost
  short: Dri
  picture: screw-lag
  faction: brawnen
  kind: spire
  box: base
  origin: printed
  copies: 4
  reverse: lance-launcher
  basic:
    cost: 3
    reward: {source: 3}
    upgrades: [fortification]
    talents: [Mining]

- id: lance-launcher
  name: Lance Launcher
  short: Lan
  picture: spear
  word: Lance
  faction: brawnen
  kind: spire
  box: base
  origin: printed
  copies: 4
  reverse: drilling-outpost
  basic:
    cost: 6
    reward: {source: 3}
    capacity: 4
    upgrades: [attack, range]
    talents: [Air Defense]

- id: dispatch-platform
  name: Dispatch Platform
  short: DP
  picture: tower-fire
  faction: brawnen
  kind: spire
  box: base
  origin: printed
  copies: 4
  reverse: siege-tower
  basic:
    cost: 4
    reward: {source: 3}
    capacity: 3
    upgrades: [attack, range]
    talents: [Splash]

- id: siege-tower
  name: Siege Tower
  short: Sie
  picture: chess-rook
  word: Tower
  faction: brawnen
  kind: spire
  box: base
  origin: printed
  copies: 4
  reverse: dispatch-platform
  basic:
    cost: 6
    reward: {source: 5}
    capacity: 4
    upgrades: [attack, range, range]
    talents: [Raze]
