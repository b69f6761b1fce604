# The names are printed, as are Yewsel's 1 Range and Fyreie's reward, terrain and Flying. The rest is ours.
- id: yewsel
  name: Yewsel
  short: Yew
  picture: magic-staff
  faction: market
  kind: hero
  box: uprising
  origin: stand-in
  basic:
    health: 4
    attack: 2
    movement: 2
    cost: 5
    reward: {source: 3}
    terrain: forest
    capacity: 2
    talents: [1 Range, Air Defense, Dexterity]

- id: kroob
  name: Kroob
  short: Kro
  picture: mace
  faction: market
  kind: hero
  box: uprising
  origin: stand-in
  basic:
    health: 5
    attack: 2
    movement: 2
    cost: 5
    reward: {source: 3}
    terrain: mountain
    capacity: 2
    talents: [Quick Counter]

- id: fyreie
  name: Fyreie
  short: Fyr
  picture: candle
  faction: market
  kind: minion
  box: uprising
  origin: stand-in
  basic:
    health: 2
    attack: 2
    movement: 3
    cost: 3
    reward: {source: 2}
    terrain: forest
    talents: [Flying]

- id: infiltrator
  name: Infiltrator
  short: Inf
  picture: incognito
  word: Infiltr
  faction: market
  kind: minion
  box: uprising
  origin: stand-in
  basic:
    health: 3
    attack: 1
    movement: 3
    cost: 3
    reward: {source: 2}
    talents: [Weak Point, Camouflage]

- id: combatant
  name: Combatant
  short: Com
  picture: karate
  word: Combat
  faction: market
  kind: minion
  box: uprising
  origin: stand-in
  basic:
    health: 4
    attack: 2
    movement: 2
    cost: 4
    reward: {source: 3}
    talents: [Prepared]

- id: zerker-rebel
  name: Zerker Rebel
  short: Zer
  picture: axe
  word: Zerker
  faction: market
  kind: minion
  box: uprising
  origin: stand-in
  basic:
    health: 3
    attack: 3
    movement: 2
    cost: 3
    reward: {source: 2}
    talents: [Anti-Brawnen, Scatter]

- id: omen-rider
  name: Omen Rider
  short: Ome
  picture: horse
  word: Omen
  faction: market
  kind: minion
  box: uprising
  origin: stand-in
  basic:
    health: 3
    attack: 2
    movement: 4
    cost: 3
    reward: {source: 2}
    talents: [Anti-Heirs]

- id: ankarcheologist
  name: Ankarcheologist
  short: Ank
  picture: shovel
  word: Ankar
  faction: market
  kind: minion
  box: uprising
  origin: stand-in
  basic:
    health: 3
    attack: 1
    movement: 2
    cost: 2
    reward: {source: 2}
    terrain: plains
    talents: [Devoted, 3 Tracker]

- id: emissary
  name: Emissary
  word: Emiss
  short: Emi
  picture: email
  faction: market
  kind: minion
  box: uprising
  origin: stand-in
  basic:
    health: 4
    attack: 2
    movement: 2
    cost: 2
    reward: {source: 2}
    talents: [Swindle]

- id: source-sniper
  name: Source Sniper
  short: Sni
  picture: crosshairs
  faction: market
  kind: minion
  box: uprising
  origin: stand-in
  basic:
    health: 2
    attack: 1
    movement: 2
    cost: 4
    reward: {source: 3}
    talents: [3 Range, Channel]
