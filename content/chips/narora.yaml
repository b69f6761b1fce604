# Names and kinds are printed. Every number is ours, as are the pairing of faces and, Entropy, Immolate,
# Healing and Naroran Rift apart, which chip bears which talent. Five more minion faces are unknown even by name.
- id: anjebin
  name: Anjebin
  short: Anj
  picture: moon-waning-crescent
  faction: narora
  kind: hero
  box: base
  origin: stand-in
  basic:
    health: 3
    attack: 1
    movement: 2
    cost: 0
    reward: {source: 2}
    terrain: forest
    capacity: 1
    talents: [Matter Distortion]
  promoted:
    health: 4
    attack: 2
    movement: 3
    reward: {source: 3}
    terrain: mountain
    capacity: 1
    talents: [Call Minion]

- id: anvasse
  name: Anvasse
  short: Anv
  picture: creation
  faction: narora
  kind: hero
  box: base
  origin: stand-in
  basic:
    health: 4
    attack: 1
    movement: 2
    cost: 4
    reward: {source: 3}
    terrain: forest
    capacity: 1
    talents: [2 Range, Air Defense]
  promoted:
    health: 4
    attack: 2
    movement: 2
    reward: {source: 4}
    terrain: mountain
    capacity: 1
    talents: [2 Range, Air Defense, Sourcefield]

- id: bydra-graam
  name: Bydra Graam
  short: Byd
  picture: skull
  word: Bydra
  faction: narora
  kind: hero
  box: base
  origin: stand-in
  basic:
    health: 5
    attack: 2
    movement: 2
    cost: 6
    reward: {source: 4}
    terrain: mountain
    capacity: 2
    talents: [Source Aura]
  promoted:
    health: 6
    attack: 2
    movement: 2
    reward: {source: 5}
    terrain: mountain
    capacity: 2
    talents: [Source Aura, Assimilate]

- id: burnout
  name: Burnout
  short: Bur
  picture: fire
  faction: narora
  kind: minion
  box: base
  origin: stand-in
  copies: 5
  basic:
    health: 3
    attack: 1
    movement: 2
    cost: 2
    reward: {source: 2}
    talents: [Entropy]

- id: conduit
  name: Conduit
  short: Cnd
  picture: lightning-bolt
  faction: narora
  kind: minion
  box: base
  origin: stand-in
  copies: 3
  reverse: medium
  basic:
    health: 3
    attack: 1
    movement: 2
    cost: 2
    reward: {source: 2}
    talents: [Stasis]

- id: medium
  name: Medium
  short: Med
  picture: crystal-ball
  faction: narora
  kind: minion
  box: base
  origin: stand-in
  copies: 3
  reverse: conduit
  basic:
    health: 3
    attack: 1
    movement: 2
    cost: 3
    reward: {source: 3}
    talents: [Possess]

- id: bishop
  name: Bishop
  short: Bis
  picture: chess-bishop
  faction: narora
  kind: minion
  box: base
  origin: stand-in
  copies: 3
  reverse: arcbright
  basic:
    health: 4
    attack: 2
    movement: 2
    cost: 4
    reward: {source: 2}
    talents: [Prophesy]

- id: arcbright
  name: Arcbright
  short: Arb
  picture: white-balance-sunny
  word: Arc
  faction: narora
  kind: minion
  box: base
  origin: stand-in
  copies: 3
  reverse: bishop
  basic:
    health: 3
    attack: 2
    movement: 2
    cost: 4
    reward: {source: 3}
    talents: [2 Range, Air Defense]

- id: messiah
  name: Messiah
  short: Mes
  picture: hands-pray
  faction: narora
  kind: minion
  box: base
  origin: stand-in
  copies: 2
  reverse: drift
  basic:
    health: 5
    attack: 2
    movement: 2
    cost: 6
    reward: {source: 4}
    talents: [Immolate, Healing]

- id: drift
  name: Drift
  short: Drf
  picture: cloud
  faction: narora
  kind: minion
  box: base
  origin: stand-in
  copies: 2
  reverse: messiah
  basic:
    health: 2
    attack: 1
    movement: 3
    cost: 3
    reward: {source: 2}
    talents: [Quantum Dark]

- id: aspect
  name: Aspect
  short: Asp
  picture: rhombus-split
  faction: narora
  kind: spire
  box: base
  origin: stand-in
  copies: 4
  reverse: refractor
  basic:
    cost: 3
    reward: {source: 3}
    capacity: 2
    upgrades: [attack, fortification]
    talents: [Connected]

- id: refractor
  name: Refractor
  short: Rfr
  picture: triangle-outline
  faction: narora
  kind: spire
  box: base
  origin: stand-in
  copies: 4
  reverse: aspect
  basic:
    cost: 5
    reward: {source: 3}
    capacity: 3
    upgrades: [attack, range]
    talents: [Air Defense]

- id: monolant
  name: Monolant
  short: Mon
  picture: pillar
  faction: narora
  kind: spire
  box: base
  origin: stand-in
  copies: 4
  reverse: portal
  basic:
    cost: 4
    reward: {source: 3}
    capacity: 3
    upgrades: [attack, range]

- id: portal
  name: Portal
  short: Ptl
  picture: circle-double
  faction: narora
  kind: spire
  box: base
  origin: stand-in
  copies: 4
  reverse: monolant
  basic:
    cost: 3
    reward: {source: 2}
    capacity: 2
    upgrades: [fortification]
    talents: [Naroran Rift]
