- id: count-me-out-in
  name: Count Me Out … In
  origin: printed
  text: 'Win with any of these: defeat Londil; drop him beside the revealed Source geyser; have him defeat the
    ancient traxxyr, which ends the scenario. You lose if Netorut is defeated. Gate health carries over from
    the last chapter, and the traxxyr does not prowl.'

- id: londils-fate
  name: Londil’s Fate
  origin: printed
  text: Defeated, Londil pays no Source and lies face down. A hero that ends its move beside him may carry him
    as an item, and may drop him on an empty adjacent hex after moving. If a round starts with him beside the
    Source geyser, he rises at full health and joins The Uprising, outside its hero limit.
  ai: Londil never moves while he is the AI’s.

- id: londils-followers
  name: Londil’s Followers
  origin: printed
  text: The mercs that did not walk into a gate in the last chapter fight for Londil. Each Prep Phase, hexes B
    and C are cleared. His waiting minions form one group on B, in a hidden order, and one hero goes on C, with
    one more for each destroyed waygate from wave 2. His minions return next wave when defeated or discarded.
    A defeated hero of his is set aside for good. Each event puts another hero on the isle that the event die names.

- id: hunting-followers
  name: Hunting Followers
  origin: printed
  text: Each player marks one of Londil’s Minions, and may switch to another at the start of their turn.

- id: sudden-wave-end
  name: Sudden Wave End
  origin: printed
  text: A wave stops the moment that the players, or Londil, lose their last minion. The other side’s minions
    stay where they are for the next wave.

- id: hidden-geyser
  name: Hidden Geyser
  origin: printed
  text: The Source geyser is in the stack of 10 landmarks that covers the wells, apart from the one swamp.
