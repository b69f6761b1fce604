# The Uprising's letters are printed beside its maps. Its fortresses, and everything for The Graft,
# are worked out from what each scenario's text refers to, so a printed map may show more.
- id: uprising-1
  origin: printed
  entries:
    - {fortress: grovetenders}
    - {letter: A, chip: reetall, owner: grovetenders}
    - {letter: B, chip: shrubbery, owner: grovetenders}
    - {letter: C, chip: shrubbery, owner: grovetenders}
    - {letter: D, back: swamp}
    - {letter: E, chip: waygate, owner: uprising}
    - {letter: F, chip: reetall, owner: grovetenders}
- id: uprising-2
  origin: printed
  entries:
    - {fortress: narora}
    - {letter: A, chip: aspect, owner: narora, many: true}
    - {letter: B, chip: waygate, owner: uprising}
    - {letter: C, chip: monolant, owner: narora}
    - {letter: D, back: swamp}
    - {letter: E, chip: burnout, owner: narora, many: true}
- id: uprising-3
  origin: printed
  tiles: [13, 16]
  entries:
    - {fortress: uprising, label: Naroran fortress (yours)}
    - {fortress: brawnen}
    - {letter: A, back: ruins, many: true}
    - {letter: B, back: swamp, many: true}
    - {letter: C, chip: lance-launcher, owner: brawnen}
    - {letter: D, chip: siege-tower, owner: brawnen, many: true, needed: true}
- id: uprising-4
  origin: printed
  entries:
    - {fortress: brawnen}
    - {letter: A, chip: siege-tower, owner: brawnen}
    - {letter: B, chip: waygate, owner: uprising}
    - {letter: C, chip: drilling-outpost, owner: brawnen, many: true, needed: true, own_stack: true}
    - {letter: D, chip: siege-tower, owner: brawnen}
    - {letter: E, chip: forsaken, owner: brawnen, many: true}
- id: uprising-5
  origin: printed
  islands: true
  entries:
    - {fortress: brawnen}
    - {fortress: grovetenders}
    - {fortress: narora}
    - {fortress: heirs, least: 3, label: Heirs’ 3 gate options}
    - {letter: A, chip: lance-launcher, owner: brawnen}
    - {letter: B, chip: reetall, owner: grovetenders}
    - {letter: C, chip: monolant, owner: narora}
    - {letter: D, chip: waygate, owner: uprising, many: true}
- id: uprising-6
  origin: printed
  tiles: [1, 2, 3, 4, 5, 6] # an event rolls a D6 for an isle
  entries:
    - {fortress: heirs}
    - {letter: A, chip: waygate, owner: uprising}
    - {letter: B, label: Londil’s Minions deploy, needed: true, road: true}
    - {letter: C, label: Londil’s Heroes deploy, needed: true}
    - {letter: D, chip: londil, owner: followers}
    - {letter: E, chip: ancient-traxxyr, back: unique}
- id: graft-1
  origin: reconstructed
  entries:
    - {fortress: grovetenders}
    - {chip: nucleus, owner: graft}
    - {letter: A, label: Wave 4’s gateport, needed: true, road: true}
- id: graft-2
  origin: reconstructed
  entries:
    - {fortress: grovetenders}
    - {fortress: brawnen}
    - {chip: nucleus, owner: graft}
    - {letter: A, chip: gateport, label: Ruins gateport, needed: true, road: true, asks_health: true}
    - {chip: siege-tower, owner: brawnen, many: true}
- id: graft-3
  origin: reconstructed
  isles: 6
  spare: [14]
  with_well: [14]
  entries:
    - {fortress: heirs}
    - {fortress: brawnen}
    - {chip: nucleus, owner: graft}
    - {letter: F, chip: portal, owner: narora, needed: true, road: true}
    - {chip: gateport, back: ruins}
    - {chip: gateport, back: temple, least: 2}
    - {chip: siege-tower, owner: brawnen, many: true}
- id: graft-4
  origin: reconstructed
  entries:
    - {fortress: heirs}
    - {chip: nucleus, owner: graft}
    - {letter: B, label: Your hero deploys, needed: true}
    - {letter: F1, chip: gateport, back: ruins, label: Gateport}
    - {letter: F2, chip: gateport, back: temple, label: Gateport}
    - {chip: refuge, owner: heirs, many: true}
- id: graft-coop-1
  origin: reconstructed
  entries:
    - {fortress: narora}
    - {fortress: heirs}
    - {chip: nucleus, owner: graft}
    - {chip: lost-caverns, health: 0, needed: true, road: true}
    - {letter: C, chip: lance-launcher, owner: brawnen, needed: true}
    - {letter: D, chip: reetall, owner: grovetenders, needed: true}
- id: graft-coop-2
  origin: reconstructed
  entries:
    - {fortress: narora}
    - {fortress: brawnen}
    - {fortress: grovetenders}
    - {chip: nucleus, owner: graft}
    - {chip: lost-caverns, health: 0, needed: true, road: true}
    - {letter: E, label: Wave 2’s earthscape, least: 3, area: true}
    - {letter: F, label: Wave 3’s earthscape, least: 3, area: true}
# Endless Mode has a map for each faction that can be played.
- id: endless-uprising
  origin: reconstructed
  entries:
    - {chip: waygate, owner: uprising}
    - {letter: A, chip: gateport, needed: true, road: true}
    - {letter: B, chip: gateport, needed: true, road: true}
    - {letter: C, chip: gateport, needed: true, road: true}
- id: endless-graft
  origin: reconstructed
  entries:
    - {chip: nucleus, owner: graft}
    - {letter: A, chip: gateport, needed: true, road: true}
    - {letter: B, chip: gateport, needed: true, road: true}
    - {letter: C, chip: gateport, needed: true, road: true}
- id: endless-heirs
  origin: reconstructed
  entries:
    - {fortress: heirs}
    - {letter: A, chip: gateport, needed: true, road: true}
    - {letter: B, chip: gateport, needed: true, road: true}
    - {letter: C, chip: gateport, needed: true, road: true}
- id: endless-narora
  origin: reconstructed
  entries:
    - {fortress: narora}
    - {letter: A, chip: gateport, needed: true, road: true}
    - {letter: B, chip: gateport, needed: true, road: true}
    - {letter: C, chip: gateport, needed: true, road: true}
