# Names, kinds and talents are printed. Every number on a stand-in chip is ours.
- id: netorut
  name: Netorut
  short: Net
  picture: flag-variant
  faction: uprising
  kind: hero
  box: uprising
  origin: stand-in
  basic:
    health: 4
    attack: 2
    movement: 3
    cost: 0
    reward: {source: 3}
    terrain: forest
    capacity: 0
    talents: [Lookout 2, Hunter]
  promoted:
    health: 5
    attack: 2
    movement: 3
    reward: {source: 4}
    terrain: mountain
    capacity: 2
    talents: [Lookout 2, Hunter, Build Waygate]

- id: militia-defender
  name: Militia Defender
  word: Defend
  short: Def
  picture: shield-sword
  faction: uprising
  kind: minion
  box: uprising
  origin: stand-in
  copies: 2
  basic:
    health: 4
    attack: 1
    movement: 2
    cost: 2
    reward: {source: 2}
    talents: [Air Defense]

- id: militia-ranger
  name: Militia Ranger
  short: Ran
  picture: bow-arrow
  faction: uprising
  kind: minion
  box: uprising
  origin: stand-in
  copies: 2
  basic:
    health: 3
    attack: 1
    movement: 2
    cost: 3
    reward: {source: 2}
    talents: [Air Defense, 2 Range]

- id: rubble-rouser
  name: Rubble Rouser
  short: Rub
  picture: excavator
  faction: uprising
  kind: spire
  box: uprising
  origin: stand-in
  copies: 3
  reverse: rebuilt-ruins
  basic:
    cost: 4
    reward: {source: 2}
    capacity: 3
    upgrades: [attack, range]
    talents: [Air Defense]

- id: rebuilt-ruins
  name: Rebuilt Ruins
  short: Reb
  picture: castle
  faction: uprising
  kind: spire
  box: uprising
  origin: stand-in
  copies: 3
  reverse: rubble-rouser
  basic:
    cost: 3
    reward: {source: 2}
    capacity: 4
    upgrades: [attack, fortification]
    talents: [Upgrade Plans]

- id: waygate
  name: Waygate
  short: Way
  picture: gate-open
  faction: uprising
  kind: token
  box: uprising
  origin: printed
  copies: 4
  reverse: destroyed-waygate
  gate: true
  basic:
    talents: [Unstable]

- id: destroyed-waygate
  name: Destroyed Waygate
  short: Ruin
  picture: gate-alert
  word: Ruined
  faction: uprising
  kind: token
  box: uprising
  origin: printed
  copies: 4
  reverse: waygate
  basic:
    talents: [Desolate]
