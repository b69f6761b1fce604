- id: spire-die
  name: The spire die’s faces
  rule: SPIRE-11
  choices:
    "0,1,1,1,1,2": One blank, four 1s, one 2
    "0,1,1,1,2,2": One blank, three 1s, two 2s
    "0,0,1,1,1,2": Two blanks, three 1s, one 2
    "0,0,1,1,2,2": Two of each

- id: revealed-retaliation
  name: A minion revealed from a group
  rule: GRP-9
  choices:
    later: May retaliate against a later attack that turn
    at-once: Also retaliates for the attack that revealed it
    shared: Does not retaliate if its group already has that turn

- id: attack-order
  name: The order of your minions’ attacks
  rule: ATK-6
  choices:
    any: Any order
    leading: The leading minion first, as in movement

- id: range-across-sky
  name: Range across the sky
  rule: MAP-19
  choices:
    "yes": Counted as if hexes were there
    "no": Counted over tiles only

- id: spire-measure
  name: What an AI spire “can” defeat or damage
  rule: AI-SPIRE-6
  choices:
    best: Judged on its best roll, 2 for each die
    one: Judged on 1 for each die

- id: target-tie
  name: AI targets of equal priority
  rule: AI-ATK-11
  choices:
    player: You choose
    weakest: The least health, or fewest upgrades
    strongest: The most health, or most upgrades

- id: infested-flying
  name: An Infested AI unit with Flying
  rule: infested
  choices:
    grounded: It counts as grouped, so it does not fly
    flies: It still flies, like the top of an AI group
