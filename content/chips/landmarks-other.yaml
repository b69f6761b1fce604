# Landmarks of the other expansions. On a printed chip, `stand_ins` lists what is ours. A stand-in chip is ours
# altogether, name included: it bears a talent of the book whose real chip is unknown.
- id: burnoutcast
  name: Burnoutcast
  short: BOc
  picture: fire-alert
  word: Outcast
  faction: landmark
  kind: landmark-minion
  box: other
  origin: printed
  stand_ins: [health, attack, movement]
  backs: [ruins]
  basic:
    health: 4
    attack: 1
    movement: 2
    reward: {source: 3}
    talents: [Fountain, Entropy]

- id: cloud-spider
  name: Cloud Spider
  short: Spi
  picture: spider
  faction: landmark
  kind: landmark-minion
  box: other
  origin: printed
  stand_ins: [health, attack, movement]
  backs: [swamp]
  basic:
    health: 3
    attack: 1
    movement: 2
    reward: {relic: 1}
    talents: [Poison]

- id: combat-priest
  name: Combat Priest
  short: CPr
  picture: cross-celtic
  faction: landmark
  kind: landmark-minion
  box: other
  origin: printed
  stand_ins: [health, attack, movement]
  backs: [ruins]
  basic:
    health: 5
    attack: 2
    movement: 2
    reward: {source: 6}
    talents: [Recruitable]

- id: rogue-gunner
  name: Rogue Gunner
  short: Gun
  picture: pistol
  faction: landmark
  kind: landmark-minion
  box: other
  origin: printed
  stand_ins: [health, attack, movement, range]
  backs: [swamp]
  basic:
    health: 3
    attack: 1
    movement: 2
    reward: {source: 4}
    talents: [2 Range, Foreboding]

- id: sentient-source-well
  name: Sentient Source Well
  short: Wel
  picture: eye-circle
  faction: landmark
  kind: landmark-minion
  box: other
  origin: printed
  stand_ins: [health, attack, movement]
  backs: [ruins]
  basic:
    health: 4
    attack: 1
    movement: 1
    reward: {source: 3}
    talents: [Poison, Fountain]

- id: portal-cache
  name: Portal Cache
  short: Cac
  picture: treasure-chest
  faction: landmark
  kind: landmark
  box: other
  origin: printed
  stand_ins: [reward]
  backs: [anomaly]
  basic:
    talents: [Hero's Quest]

- id: summoning-stone
  name: Summoning Stone
  short: Sto
  picture: octagram
  faction: landmark
  kind: landmark
  box: other
  origin: printed
  stand_ins: [reward]
  backs: [anomaly]
  basic:
    talents: [Summon Hero]

- id: waking-bell
  name: Waking Bell
  short: Bel
  picture: bell
  faction: landmark
  kind: landmark
  box: other
  origin: stand-in
  backs: [anomaly]
  basic:
    talents: [Awaken, Foreboding]

- id: source-spring
  name: Source Spring
  short: Spr
  picture: fountain
  faction: landmark
  kind: landmark
  box: other
  origin: stand-in
  backs: [anomaly]
  basic:
    talents: [Source Link]

- id: heavy-idol
  name: Heavy Idol
  short: Ido
  picture: weight
  faction: landmark
  kind: landmark
  box: other
  origin: stand-in
  backs: [anomaly]
  basic:
    talents: [Cumbersome, Ultimate Reward]

- id: travelling-gateport
  name: Travelling Gateport
  short: TPo
  picture: circle-double
  faction: landmark
  kind: landmark
  box: other
  origin: stand-in
  backs: [anomaly]
  basic:
    talents: [Portable Gateport, Riftwalk]
