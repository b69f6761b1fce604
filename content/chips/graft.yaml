- id: nucleus
  name: Nucleus
  short: Nuc
  picture: atom
  faction: graft
  kind: hero
  box: graft
  origin: printed
  stand_ins: [range]
  gate: true
  basic:
    health: 7
    attack: 1
    movement: 1
    cost: 0
    capacity: 2
    talents: [2 Range, Bio-Indefinite, Motility]
  promoted:
    health: 10
    attack: 1
    movement: 1
    capacity: 3
    talents: [2 Range, Bio-Indefinite, Motility]

- id: fury-worm
  name: Fury Worm
  short: Fury
  picture: fire
  word: Fury
  faction: graft
  kind: hero
  box: graft
  origin: printed
  stand_ins: [infest]
  basic:
    health: 4
    attack: 2
    movement: 2
    cost: 4
    reward: {source: 5}
    terrain: plains
    capacity: 1
    talents: [Infest 2]
  promoted:
    health: 4
    attack: 2
    movement: 4
    reward: {source: 5}
    terrain: plains
    capacity: 1
    talents: [Infest 3]

- id: graft-king-nestor
  name: Graft King Nestor
  short: King
  picture: crown
  word: King
  faction: graft
  kind: hero
  box: graft
  origin: printed
  basic:
    health: 6
    attack: 2
    movement: 3
    cost: 7
    reward: {source: 4}
    terrain: water
    capacity: 2
    talents: [Flying]
  promoted:
    health: 6
    attack: 2
    movement: 3
    reward: {source: 3}
    terrain: water
    capacity: 2
    talents: [Flying, Dispirit]

- id: rotten-worms
  name: Rotten Worms
  short: RW
  picture: snake
  faction: graft
  kind: minion
  box: graft
  origin: printed
  stand_ins: [copies, infest]
  copies: 4
  basic:
    health: 1
    attack: 1
    movement: 2
    cost: 1
    reward: {source: 1}
    talents: [Infest 1]
  promoted:
    health: 1
    attack: 1
    movement: 3
    cost: 0
    reward: {source: 1}
    talents: [Infest 1]

- id: grafted-briar
  name: Grafted Briar
  short: GBr
  picture: flower
  faction: graft
  kind: minion
  box: graft
  origin: printed
  stand_ins: [copies]
  copies: 2
  basic:
    health: 3
    attack: 1
    movement: 2
    cost: 2
    reward: {source: 1}
    talents: [Impale]
  promoted:
    health: 4
    attack: 1
    movement: 2
    cost: 2
    reward: {source: 1}
    terrain: forest
    talents: [Impale, Immolate]

- id: grafted-joust
  name: Grafted Joust
  short: GJo
  picture: bird
  faction: graft
  kind: minion
  box: graft
  origin: printed
  stand_ins: [copies]
  copies: 2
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
    movement: 2
    cost: 3
    reward: {source: 2}
    terrain: forest
    talents: [Quick Strike, Impale]

- id: grafted-aegis
  name: Grafted Aegis
  short: GAe
  picture: shield
  faction: graft
  kind: minion
  box: graft
  origin: printed
  stand_ins: [copies]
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
    movement: 3
    cost: 4
    reward: {source: 3}
    terrain: plains
    talents: [Armored, Quick Strike]

- id: spitting-worm
  name: Spitting Worm
  short: SW
  picture: bug
  word: Spitter
  faction: graft
  kind: minion
  box: graft
  origin: printed
  stand_ins: [copies, range, infest]
  copies: 2
  basic:
    health: 3
    attack: 1
    movement: 2
    cost: 5
    reward: {source: 4}
    talents: [2 Range, Air Defense, Infest 1]
  promoted:
    health: 4
    attack: 1
    movement: 2
    cost: 5
    reward: {source: 4}
    talents: [2 Range, Air Defense, Infest 2]

- id: false-messiah
  name: False Messiah
  short: FM
  picture: drama-masks
  faction: graft
  kind: minion
  box: graft
  origin: printed
  stand_ins: [copies]
  basic:
    health: 5
    attack: 3
    movement: 2
    cost: 6
    reward: {source: 4}
    talents: [Immolate, Healing]
  promoted:
    health: 5
    attack: 3
    movement: 3
    cost: 6
    reward: {source: 6}
    terrain: plains
    talents: [Immolate, Healing, Armored]

- id: mitochondria
  name: Mitochondria
  short: Mit
  picture: bacteria
  word: Mito
  faction: graft
  kind: spire
  box: graft
  origin: printed
  stand_ins: [copies, reverse, absorb]
  copies: 4
  reverse: golgi-apparatus
  basic:
    cost: 2
    reward: {source: 3}
    talents: [Absorb 2, Powerhouse, Organelle]

- id: golgi-apparatus
  name: Golgi Apparatus
  short: Gol
  picture: layers-triple
  word: Golgi
  faction: graft
  kind: spire
  box: graft
  origin: printed
  stand_ins: [copies, reverse]
  copies: 4
  reverse: mitochondria
  needs: gene-shaper-1
  basic:
    cost: 5
    reward: {source: 3}
    capacity: 4
    talents: [Splice, Organelle]

- id: endoplasmic-reticulum
  name: Endoplasmic Reticulum
  short: ER
  picture: dna
  word: Endo
  faction: graft
  kind: spire
  box: graft
  origin: printed
  stand_ins: [copies, reverse, absorb]
  copies: 4
  reverse: cytosol
  basic:
    cost: 2
    reward: {source: 2}
    talents: [Absorb 2, Air Defense, Organelle]

- id: cytosol
  name: Cytosol
  short: Cyt
  picture: water-circle
  faction: graft
  kind: spire
  box: graft
  origin: printed
  stand_ins: [copies, reverse, absorb]
  copies: 4
  reverse: endoplasmic-reticulum
  needs: gene-shaper-1
  basic:
    cost: 4
    reward: {source: 4}
    upgrades: [attack, fortification]
    talents: [Absorb 3, Creep, Run Silent]
