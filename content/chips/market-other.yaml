# Mercs of the other expansions. On a printed chip, `stand_ins` lists what is ours. A stand-in chip is ours
# altogether, name included: it bears a talent of the book whose real chip is unknown.
- id: callus
  name: Callus
  short: Cal
  picture: hand-back-right
  faction: market
  kind: hero
  box: other
  origin: printed
  stand_ins: [health, attack, movement, capacity, range]
  basic:
    health: 3
    attack: 1
    movement: 2
    cost: 4
    reward: {source: 4}
    terrain: mountain
    capacity: 1
    talents: [Air Defense, 2 Range, Spire Shot]

- id: carbonne
  name: Carbonne
  word: Carbon
  short: Car
  picture: diamond
  faction: market
  kind: hero
  box: other
  origin: printed
  stand_ins: [health, attack, movement, reward]
  basic:
    health: 4
    attack: 2
    movement: 2
    cost: 4
    reward: {source: 3}
    terrain: forest
    capacity: 2
    talents: [Battle Hardened, Capture]

- id: feenix
  name: Feenix
  short: Fee
  picture: fire
  faction: market
  kind: hero
  box: other
  origin: printed
  stand_ins: [health, attack, movement, capacity, healing]
  basic:
    health: 3
    attack: 2
    movement: 3
    cost: 5
    reward: {source: 3}
    terrain: forest
    capacity: 2
    talents: [Quick Strike, Healing]

- id: graft-watchers
  name: Graft Watchers
  short: GW
  picture: eye
  faction: market
  kind: minion
  box: other
  origin: printed
  stand_ins: [health, attack, movement, cost, range, lookout]
  basic:
    health: 3
    attack: 1
    movement: 2
    cost: 4
    reward: {source: 3}
    terrain: forest
    talents: [2 Range, Lookout 2, Spire Shot]

- id: harold-the-herald
  name: Harold the Herald
  short: Hld
  picture: bugle
  word: Harold
  faction: market
  kind: minion
  box: other
  origin: printed
  stand_ins: [health, attack, movement, cost, terrain]
  basic:
    health: 3
    attack: 1
    movement: 3
    cost: 3
    reward: {source: 3}
    talents: [Summon Hero, Incorporeal]

- id: deaths-javelin
  name: Death's Javelin
  short: Jav
  picture: spear
  faction: market
  kind: spire
  box: other
  origin: printed
  stand_ins: [upgrades]
  basic:
    cost: 3
    reward: {source: 1}
    capacity: 4
    upgrades: [attack, attack, range, range, range, range]
    talents: [Directional Attack]

- id: glade-of-blades
  name: Glade of Blades
  short: Gla
  picture: saw-blade
  word: Glade
  faction: market
  kind: spire
  box: other
  origin: printed
  stand_ins: [capacity, upgrades]
  basic:
    cost: 6
    reward: {source: 3}
    capacity: 4
    upgrades: [attack, attack, range]
    talents: [Silencer, Air Defense]

- id: modified-prism
  name: Modified Prism
  short: Psm
  picture: triangle
  faction: market
  kind: spire
  box: other
  origin: printed
  stand_ins: [capacity, upgrades]
  basic:
    cost: 4
    reward: {source: 2}
    capacity: 3
    upgrades: [attack, range, range]
    talents: [Multi-Target]

- id: mud-slinger
  name: Mud Slinger
  short: Mud
  picture: liquid-spot
  faction: market
  kind: spire
  box: other
  origin: printed
  stand_ins: [upgrades]
  basic:
    cost: 4
    reward: {source: 2}
    capacity: 3
    upgrades: [attack, fortification]
    talents: [Snare]

- id: crumbling-battery
  name: Crumbling Battery
  short: Cru
  picture: battery-low
  faction: market
  kind: spire
  box: other
  origin: stand-in
  basic:
    cost: 3
    reward: {source: 2}
    upgrades: [attack, attack, attack, range]
    talents: [Degradation, Repeater]

- id: source-mill
  name: Source Mill
  short: Mil
  picture: wind-turbine
  faction: market
  kind: spire
  box: other
  origin: stand-in
  basic:
    cost: 4
    reward: {source: 3}
    capacity: 3
    upgrades: [range, fortification]
    talents: [Refinery, Wind Turbine]

- id: sourceride-boots
  name: Sourceride Boots
  short: Boo
  picture: shoe-sneaker
  faction: market
  kind: equipment
  box: other
  origin: printed
  basic:
    cost: 3
    talents: [Speed]

- id: tactics-manual
  name: Tactics Manual
  short: Tac
  picture: book-open-variant
  faction: market
  kind: equipment
  box: other
  origin: printed
  basic:
    cost: 2
    talents: [Train]

- id: traxxyr-blood
  name: Traxxyr Blood
  short: Blo
  picture: blood-bag
  faction: market
  kind: equipment
  box: other
  origin: printed
  basic:
    cost: 2
    talents: [Anarchy, Armored, Assault]

- id: blasting-charge
  name: Blasting Charge
  short: Cha
  picture: bomb
  faction: market
  kind: equipment
  box: other
  origin: stand-in
  basic:
    cost: 2
    talents: [Explosion]

- id: concealed-plate
  name: Concealed Plate
  short: Plt
  picture: shield-half-full
  faction: market
  kind: equipment
  box: other
  origin: stand-in
  basic:
    cost: 2
    talents: [Hidden Armor]

- id: climbing-gear
  name: Climbing Gear
  short: Cli
  picture: carabiner
  faction: market
  kind: equipment
  box: other
  origin: stand-in
  basic:
    cost: 1
    talents: [Sure-Footed]
