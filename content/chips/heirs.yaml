- id: darb
  name: Darb
  short: Dar
  picture: sword
  faction: heirs
  kind: hero
  box: base
  origin: printed
  basic:
    health: 3
    attack: 1
    movement: 2
    cost: 0
    reward: {source: 1}
    terrain: water
    capacity: 1
    talents: [Flying]
  promoted:
    health: 3
    attack: 1
    movement: 2
    reward: {source: 2}
    terrain: water
    capacity: 1
    talents: [Flying, Dodge]

- id: keem
  name: Keem
  short: Kee
  picture: feather
  faction: heirs
  kind: hero
  box: base
  origin: printed
  basic:
    health: 4
    attack: 1
    movement: 3
    cost: 3
    reward: {source: 2}
    terrain: water
    capacity: 1
    talents: [Flying, Quick Strike]
  promoted:
    health: 5
    attack: 2
    movement: 3
    reward: {source: 3}
    terrain: water
    capacity: 1
    talents: [Flying, Quick Strike, Rally]

- id: jaelana-nestor
  name: Jaelana Nestor
  short: Jae
  picture: crown
  word: Jaelana
  faction: heirs
  kind: hero
  box: base
  origin: printed
  stand_ins: [elfin, roost]
  basic:
    health: 5
    attack: 2
    movement: 2
    cost: 6
    reward: {source: 4}
    terrain: water
    capacity: 2
    talents: [1 Elfin, Flying, 2 Roost]
  promoted:
    health: 5
    attack: 2
    movement: 3
    reward: {source: 3}
    terrain: water
    capacity: 3
    talents: [2 Elfin, Flying, 3 Roost]

- id: harrier
  name: Harrier
  short: Har
  picture: bow-arrow
  faction: heirs
  kind: minion
  box: base
  origin: printed
  stand_ins: [copies]
  copies: 3
  basic:
    health: 2
    attack: 1
    movement: 4
    cost: 1
    reward: {source: 2}
    talents: [Quick Strike]
  promoted:
    health: 2
    attack: 2
    movement: 4
    reward: {source: 1}
    talents: [Quick Strike]

- id: joust
  name: Joust
  short: Jou
  picture: bird
  faction: heirs
  kind: minion
  box: base
  origin: printed
  stand_ins: [copies]
  copies: 3
  basic:
    health: 3
    attack: 2
    movement: 2
    cost: 3
    reward: {source: 2}
    talents: [Quick Strike]
  promoted:
    health: 4
    attack: 2
    movement: 3
    reward: {source: 2}
    talents: [Quick Strike, Eager, Fury Kick]

- id: humminger
  name: Humminger
  short: Hum
  picture: bee
  word: Humm
  faction: heirs
  kind: minion
  box: base
  origin: printed
  stand_ins: [copies, elfin, roost]
  copies: 2
  basic:
    health: 3
    attack: 2
    movement: 2
    cost: 4
    reward: {source: 2}
    talents: [1 Elfin, 2 Roost]
  promoted:
    health: 3
    attack: 2
    movement: 2
    reward: {source: 2}
    terrain: water
    talents: [1 Elfin, 2 Roost, Flying]

- id: windrush
  name: Windrush
  word: Wind
  short: Win
  picture: weather-windy
  faction: heirs
  kind: minion
  box: base
  origin: printed
  stand_ins: [copies]
  basic:
    health: 5
    attack: 1
    movement: 4
    cost: 4
    talents: [Transport, Assault]
  promoted:
    health: 5
    attack: 2
    movement: 5
    talents: [Transport, Assault, Quick Strike]

- id: royal-talon
  name: Royal Talon
  short: Tal
  picture: owl
  faction: heirs
  kind: minion
  box: base
  origin: printed
  stand_ins: [copies]
  basic:
    health: 5
    attack: 3
    movement: 2
    cost: 5
    reward: {source: 4}
    terrain: water
    talents: [Flying]
  promoted:
    health: 6
    attack: 4
    movement: 3
    reward: {source: 3}
    terrain: water
    talents: [Flying]

- id: elfinkaze-glidebomb
  name: Elfinkaze
  short: ElfG
  picture: bomb
  word: Bomb
  faction: heirs
  kind: minion
  box: base
  origin: printed
  stand_ins: [copies]
  copies: 4
  reverse: elfinkaze-save
  basic:
    health: 1
    attack: 1
    reward: {source: 2}
    terrain: water
    talents: [Flying, Precious, Roost Roam, Glidebomb]

- id: elfinkaze-save
  name: Elfinkaze
  short: ElfS
  picture: parachute
  word: Save
  faction: heirs
  kind: minion
  box: base
  origin: printed
  stand_ins: [copies]
  copies: 4
  reverse: elfinkaze-glidebomb
  basic:
    health: 1
    attack: 1
    reward: {source: 2}
    terrain: water
    talents: [Flying, Precious, Roost Roam, Save]

- id: refuge
  name: Refuge
  short: Ref
  picture: home-roof
  faction: heirs
  kind: spire
  box: base
  origin: printed
  stand_ins: [copies, reverse]
  copies: 4
  reverse: minaret
  basic:
    cost: 3
    reward: {source: 3}
    capacity: 2
    upgrades: [attack, fortification]

- id: minaret
  name: Minaret
  short: Min
  picture: mosque
  faction: heirs
  kind: spire
  box: base
  origin: printed
  stand_ins: [copies, reverse]
  copies: 4
  reverse: refuge
  needs: academy-peak-1
  basic:
    cost: 3
    reward: {source: 1}
    capacity: 3
    upgrades: [attack, range]
    talents: [Air Defense]

- id: high-rise
  name: High Rise
  short: Hig
  picture: office-building
  word: High
  faction: heirs
  kind: spire
  box: base
  origin: printed
  stand_ins: [copies, reverse]
  copies: 4
  reverse: regal-lookout
  basic:
    cost: 4
    reward: {source: 3}
    capacity: 4
    upgrades: [attack, range]

- id: regal-lookout
  name: Regal Lookout
  short: Reg
  picture: binoculars
  faction: heirs
  kind: spire
  box: base
  origin: printed
  stand_ins: [copies, reverse, elfin, roost]
  copies: 4
  reverse: high-rise
  needs: academy-peak-1
  basic:
    cost: 4
    reward: {source: 3}
    capacity: 5
    upgrades: [attack, range]
    talents: [1 Elfin, 3 Roost]
