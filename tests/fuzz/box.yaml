# Something on every shelf. The tests add a map and a tile from the content.
tabletop_box: 1
chips:
  sellsword:
    {id: sellsword, name: Sellsword, short: Sel, faction: market, kind: minion, box: base, origin: owner, copies: 9,
     basic: {health: 3, attack: 1, movement: 2, cost: 2, reward: {source: 2}, talents: [Range 2]}}
  watchtower:
    {id: watchtower, name: Watchtower, short: Wat, faction: market, kind: spire, box: base, origin: owner, copies: 9,
     basic: {cost: 2, capacity: 3, upgrades: [attack, range], reward: {source: 3, spire: 1}}}
  bog-troll:
    {id: bog-troll, name: Bog Troll, short: Bog, faction: landmark, kind: landmark-minion, box: base, origin: owner,
     copies: 9, backs: [swamp], basic: {health: 4, attack: 2, reward: {relic: 1}}}
  war-briar:
    {id: war-briar, name: War Briar, short: War, faction: grovetenders, kind: minion, box: base, origin: owner,
     copies: 3, gate: false, reverse: "", needs: "", basic: {health: 4, attack: 2, movement: 2, cost: 3, terrain: forest},
     promoted: {health: 5, attack: 2, movement: 2}}
costs:
  uprising: {thieves-den-1: 3}
advantages:
  graft: {ample-prey: 1}
dice:
  spire-capacity: [1, 1, 2, 2, 3, 4]
icons:
  graft-4: {1: range}
waves:
  uprising-1-wave-1:
    order: [grovetenders, uprising]
    event_rolls: 1
    income: 6
    income_per_spire: 1
    market: true
    cp: {uprising: 7}
    summon: war-briar
    purchases: [{faction: grovetenders, kind: unit, cost: lowest, tag: "", near: waygate}]
    builds: [{faction: grovetenders, upgrade: attack, to: closest, advancement: ""}]
    stacks: [{faction: grovetenders, units: [war-briar*, [war-briar, taproot]], tag: "", letter: "", chip: ""}]
tracks:
  cp: [5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]
charts:
  grovetenders: [{minions: [war-briar], hero: dywen, upgrades: [attack]}, {minions: [sellsword]}, {}, {}, {}, {}, {}, {}, {}]
relics:
  horn: {name: Horn, text: Gain 2 Source.}
advancements:
  pavilion-2: {name: Tent, text: Heal 1.}
pictures: {netorut: owl}
campaigns:
  - series: graft
    other_boxes: {base: 3, expansions: 1, renown: 2}
    wins:
      - {scenario: graft-3, earned: 2, objectives: [1, 2], notes: {heroes-left: darb}}
      - {scenario: graft-2, earned: 1, terms: {advantages: [ample-prey], spent: 1, carryover: {}}}
      - {scenario: graft-1, earned: 3, game: 1, id: 1}
