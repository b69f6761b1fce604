# A practice map: real tiles, arranged by us to fit the scenario's text and objectives.
# The Brawnen's gate may start at 5 health, and siege towers let The Graft walk up to it. Without the lance
# launchers and a sturdy tower on the Heirs' road, the Heirs bring it down and win the chapter for you.
origin: stand-in
tiles:
  - {tile: 1, at: [0, 0], rotation: 2}
  - {tile: 3, at: [3, -4], rotation: 2}
  - {tile: 4, at: [4, -1], rotation: 0}
  - {tile: 7, at: [7, -5], rotation: 0}
  - {tile: 2, at: [8, -2], rotation: 2}
  - {tile: 5, at: [11, -6], rotation: 2}
fortresses:
  - {faction: heirs, at: [11, -8], rotation: 3}
  - {faction: brawnen, at: [3, -6], rotation: 3}
letters:
  F: [[8, -2]]
pieces:
  - {chip: nucleus, owner: graft, at: [-1, 2]}
  - {chip: portal, owner: narora, at: [8, -2]}
  - {chip: gateport, back: ruins, at: [4, 0]}
  - {chip: gateport, back: temple, at: [3, -3]}
  - {chip: gateport, back: temple, at: [6, -3]}
  - {chip: siege-tower, owner: brawnen, at: [6, -5], upgrades: [attack, attack, range, range, fortification, fortification]}
  - {chip: siege-tower, owner: brawnen, at: [4, -7], upgrades: [attack, attack, range, range]}
  - {chip: lance-launcher, owner: brawnen, at: [2, -6], upgrades: [attack, attack, range, range]}
  - {chip: lance-launcher, owner: brawnen, at: [2, -4], upgrades: [attack, attack, range, fortification, fortification]}
  - {chip: lance-launcher, owner: brawnen, at: [9, -4], upgrades: [attack, attack, range, fortification]}
  - {chip: minaret, owner: heirs, at: [10, -8], upgrades: [attack, range]}
