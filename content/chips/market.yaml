- id: barybrund
  name: Barybrund
  short: Bar
  picture: anvil
  word: Bary
  faction: market
  kind: hero
  box: base
  origin: printed
  basic:
    health: 2
    attack: 1
    movement: 3
    cost: 2
    reward: {source: 2}
    terrain: mountain
    capacity: 2
    talents: [Evasive]

- id: baza
  name: Baza
  short: Baz
  picture: boxing-glove
  faction: market
  kind: hero
  box: base
  origin: printed
  basic:
    health: 4
    attack: 1
    movement: 3
    cost: 5
    reward: {source: 2}
    terrain: water
    capacity: 2
    talents: [Waterwalker, Survival]

- id: londil
  name: Londil
  short: Lond
  picture: wizard-hat
  faction: market
  kind: hero
  box: base
  origin: printed
  basic:
    health: 3
    attack: 1
    movement: 3
    cost: 4
    reward: {source: 3}
    terrain: water
    capacity: 2
    talents: [Leech]

- id: lostomire
  name: Lostomire
  short: Los
  picture: ghost
  word: Losto
  faction: market
  kind: hero
  box: base
  origin: printed
  basic:
    health: 6
    attack: 0
    movement: 2
    cost: 3
    reward: {source: 1}
    terrain: plains
    capacity: 3
    talents: [Assist]

- id: roa
  name: Roa
  short: Roa
  picture: cat
  faction: market
  kind: hero
  box: base
  origin: printed
  basic:
    health: 4
    attack: 1
    movement: 2
    cost: 5
    reward: {source: 3}
    terrain: mountain
    capacity: 1
    talents: [Air Defense, 2 Range]

- id: anarchist
  name: Anarchist
  word: Anarch
  short: Ana
  picture: dice-6
  faction: market
  kind: minion
  box: base
  origin: printed
  basic:
    health: 3
    attack: 3
    movement: 2
    cost: 1
    talents: [Anarchy]

- id: convict
  name: Convict
  short: Con
  picture: handcuffs
  faction: market
  kind: minion
  box: base
  origin: printed
  basic:
    health: 2
    attack: 2
    movement: 2
    cost: 3
    talents: [Battle Hardened]

- id: elite-duelist
  name: Elite Duelist
  short: Eli
  picture: fencing
  faction: market
  kind: minion
  box: base
  origin: printed
  basic:
    health: 5
    attack: 3
    movement: 3
    cost: 6
    reward: {source: 3}
    talents: [Assault]

- id: fashioner
  name: Fashioner
  word: Fashion
  short: Fas
  picture: content-cut
  faction: market
  kind: minion
  box: base
  origin: printed
  basic:
    health: 4
    attack: 1
    movement: 3
    cost: 3
    reward: {source: 3}
    talents: [Improve]

- id: nomad
  name: Nomad
  short: Nom
  picture: hiking
  faction: market
  kind: minion
  box: base
  origin: printed
  basic:
    health: 3
    attack: 1
    movement: 4
    cost: 2
    reward: {source: 2}
    terrain: forest

- id: babel
  name: Babel
  short: Bab
  picture: pyramid
  faction: market
  kind: spire
  box: base
  origin: printed
  basic:
    cost: 6
    reward: {source: 3}
    capacity: 4
    upgrades: [attack, range, range, range]
    talents: [Lookout 4]

- id: bladewall
  name: Bladewall
  short: Bla
  picture: wall
  faction: market
  kind: spire
  box: base
  origin: printed
  basic:
    cost: 5
    reward: {source: 4}
    upgrades: [attack, attack, attack, fortification]

- id: brick-and-mortars
  name: Brick and Mortars
  short: B&M
  picture: castle
  word: Mortars
  faction: market
  kind: spire
  box: base
  origin: printed
  basic:
    cost: 4
    reward: {source: 4}
    capacity: 2
    upgrades: [attack, attack, range]
    talents: [Splash]

- id: plaguebringer
  name: Plaguebringer
  short: Pla
  picture: biohazard
  word: Plague
  faction: market
  kind: spire
  box: base
  origin: printed
  basic:
    cost: 2
    reward: {source: 3}
    capacity: 3
    upgrades: [attack, fortification]
    talents: [Poison]

- id: slingshot
  name: Slingshot
  short: Sli
  picture: bullseye-arrow
  word: Sling
  faction: market
  kind: spire
  box: base
  origin: printed
  basic:
    cost: 2
    reward: {source: 1}
    upgrades: [attack, range, range]
    talents: [Air Defense]

- id: the-bunker
  name: The Bunker
  short: Bun
  picture: warehouse
  faction: market
  kind: spire
  box: base
  origin: printed
  basic:
    cost: 3
    upgrades: [fortification, fortification, fortification]

- id: makeshift-wings
  name: Makeshift Wings
  short: Mak
  picture: bat
  faction: market
  kind: equipment
  box: base
  origin: printed
  basic:
    cost: 3
    talents: [Flying]

- id: mini-harvester
  name: Mini Harvester
  short: Min
  picture: tractor
  faction: market
  kind: equipment
  box: base
  origin: printed
  basic:
    cost: 2
    talents: [Reap]

- id: stave-of-anvasse
  name: Stave of Anvasse
  short: Sta
  picture: magic-staff
  word: Stave
  faction: market
  kind: equipment
  box: base
  origin: printed
  basic:
    cost: 3
    talents: [Magic-Like Missile]

- id: time-vials
  name: Time Vials
  short: Tim
  picture: timer-sand
  faction: market
  kind: equipment
  box: base
  origin: printed
  basic:
    cost: 3
    talents: [Back to the Future]
