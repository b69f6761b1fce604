- id: living-fortress
  name: Living Fortress
  origin: printed
  text: >-
    Nucleus is your gate, and its health is your gate health. It strikes back for 1 at every unit that
    attacks it, and can level up that way. Your units deploy next to it, and a hero next to it may go
    home before or after moving. It gives influence only on its own hex group, and a path must always
    join it to every other mark. It takes no equipment and is not counted in the hero limit. You gain 4
    Motility each wave, and hold 10 at most. We read it that Nucleus blocks your own minions.

- id: recycling
  name: Recycling
  origin: printed
  text: >-
    A unit under one of your spires is an upgrade that 1 damage removes. If an opposing faction removes
    your minion from there, it returns to your barracks promoted. Removed any other way, it keeps its
    side. A promoted chip stays promoted until something demotes it.

- id: infestation
  name: Infestation
  origin: printed
  text: >-
    An opposing unit with one of your units under it has Infested.

- id: no-mercs
  name: No Mercs
  origin: printed
  text: >-
    You may buy merc units, but you cannot select them until you have Neurochemical Hijack.

- id: motility
  name: Motility
  origin: printed
  text: >-
    When it moves, you may spend Motility on up to 2 effects a turn, or on one twice. For 1, it may
    enter forest this turn, or mountain if it is promoted. For 2, it moves 1 more hex.

- id: bio-indefinite
  name: Bio-Indefinite
  origin: printed
  text: >-
    It gains or loses only 1 health at a time, except when it is promoted. If something other than
    damage would defeat it or send it home, it loses 1 health instead and re-forms on the edge of the
    isle where it started.

- id: infest
  name: Infest
  origin: printed
  text: >-
    On your turn, outside the Movement step, it may slide under an ungrouped opposing faction minion
    next to it. It gives up its health, and that minion takes # damage and gains Infested. From the top
    of a group, it needs an empty valid hex beside it to get out.

- id: infested
  name: Infested
  origin: printed
  text: >-
    It counts as grouped for talents, and loses 1 health after each attack it makes. If that defeats it,
    The Graft takes its Source reward. When it leaves the map, the Graft unit under it goes to the
    barracks on its basic side.

- id: absorb
  name: Absorb
  origin: printed
  text: >-
    When a Graft minion is defeated within # hexes, you may put it under this spire instead of in your
    barracks.

- id: splice
  name: Splice
  origin: printed
  text: >-
    An opposing faction’s unit that this spire defeats goes under it, as an upgrade. Once removed, that
    chip goes wherever a defeated one would.

- id: organelle
  name: Organelle
  origin: printed
  text: >-
    It starts with the same upgrades as Nucleus has. While Nucleus has none, it cannot be constructed.

- id: powerhouse
  name: Powerhouse
  origin: printed
  text: >-
    Losing this spire lets you flip one Rotten Worms in your barracks to its promoted side.
