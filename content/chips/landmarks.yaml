- id: bounty-hunter
  name: Bounty Hunter
  short: Bou
  picture: target-account
  faction: landmark
  kind: landmark-minion
  box: base
  origin: printed
  backs: [swamp]
  basic:
    health: 4
    movement: 2
    reward: {source: 3}
    talents: [Fair Fight]

- id: cebyssa
  name: Cebyssa
  short: Ceb
  picture: jellyfish
  faction: landmark
  kind: landmark-minion
  box: base
  origin: printed
  backs: [swamp]
  basic:
    health: 4
    movement: 2
    reward: {source: 4}
    talents: [Toxic Secretion]

- id: grail-wasps
  name: Grail Wasps
  short: Wasp
  picture: bee
  faction: landmark
  kind: landmark-minion
  box: base
  origin: printed
  backs: [swamp]
  basic:
    health: 2
    movement: 4
    reward: {source: 3}
    talents: [Relentless]

- id: source-peddler
  name: Source Peddler
  short: Ped
  picture: cart
  faction: landmark
  kind: landmark-minion
  box: base
  origin: printed
  backs: [swamp]
  basic:
    health: 5
    attack: 2
    movement: 2
    reward: {source: 6}

- id: thoraxx
  name: Thoraxx
  short: Tho
  picture: ladybug
  faction: landmark
  kind: landmark-minion
  box: base
  origin: printed
  backs: [swamp]
  basic:
    health: 5
    movement: 3
    reward: {source: 5}
    talents: [Toxic Secretion]

- id: traxxyr-loner
  name: Traxxyr Loner
  short: Lon
  picture: paw
  faction: landmark
  kind: landmark-minion
  box: base
  origin: printed
  backs: [swamp]
  basic:
    health: 4
    attack: 1
    movement: 2
    reward: {source: 4}
    talents: [Engage, Foreboding]

- id: grail-vipers
  name: Grail Vipers
  short: Vip
  picture: snake
  faction: landmark
  kind: landmark-minion
  box: base
  origin: printed
  backs: [ruins]
  basic:
    health: 3
    movement: 2
    reward: {relic: 1}
    talents: [Relentless]

- id: rogue-grizzled-oak
  name: Rogue Grizzled Oak
  short: ROak
  picture: pine-tree-fire
  faction: landmark
  kind: landmark-minion
  box: base
  origin: printed
  backs: [ruins]
  basic:
    health: 6
    attack: 2
    movement: 2
    reward: {spire: 1}

- id: traxxyr-hellion
  name: Traxxyr Hellion
  short: Hel
  picture: emoticon-angry
  faction: landmark
  kind: landmark-minion
  box: base
  origin: printed
  backs: [ruins]
  basic:
    health: 6
    attack: 1
    movement: 3
    reward: {spire: 1}
    talents: [Engage, Foreboding]

- id: lost-caverns
  name: Lost Caverns
  short: Cav
  picture: tunnel
  faction: landmark
  kind: landmark
  box: base
  origin: printed
  backs: [ruins]
  basic:
    health: 1
    talents: [Secret Passage]

- id: source-geyser
  name: Source Geyser
  short: Gey
  picture: sprinkler-variant
  faction: landmark
  kind: landmark
  box: base
  origin: printed
  backs: [ruins]
  basic:
    talents: [Fountain]

- id: grail-wolves
  name: Grail Wolves
  short: Wolf
  picture: dog-side
  faction: landmark
  kind: landmark-minion
  box: base
  origin: printed
  backs: [temple]
  basic:
    health: 5
    movement: 2
    reward: {source: 2, relic: 1}
    talents: [Relentless]

- id: traxxyr-roughneck
  name: Traxxyr Roughneck
  short: Rou
  picture: cow
  word: Rough
  faction: landmark
  kind: landmark-minion
  box: base
  origin: printed
  backs: [temple]
  basic:
    health: 5
    attack: 2
    movement: 2
    reward: {spire: 1}
    talents: [Engage, Foreboding]

- id: wounded-priest
  name: Wounded Priest
  short: Pri
  picture: bandage
  faction: landmark
  kind: landmark-minion
  box: base
  origin: printed
  backs: [temple]
  basic:
    health: 4
    attack: 2
    movement: 2
    reward: {relic: 1}
    talents: [Recruitable]

- id: naroran-altar
  name: Naroran Altar
  short: Alt
  picture: candelabra
  faction: landmark
  kind: landmark
  box: base
  origin: printed
  backs: [temple]
  basic:
    talents: [Unstable Rift]

- id: gateport
  name: Gateport
  short: Port
  picture: circle-double
  faction: landmark
  kind: landmark
  box: base
  origin: printed
  copies: 3
  backs: [ruins, temple, temple]
  basic:
    reward: {relic: 1}
    talents: [Riftwalk, Overload]

- id: ancient-traxxyr
  name: Ancient Traxxyr
  short: Anc
  picture: elephant
  word: Ancient
  faction: landmark
  kind: landmark-unit
  box: base
  origin: printed
  backs: [unique]
  basic:
    health: 8
    attack: 3
    reward: {source: 6, relic: 2}
    terrain: water
    talents: [Untamed, Prowl, Foreboding, Engage]
