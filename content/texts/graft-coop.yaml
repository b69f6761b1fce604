- id: one-way-friendship
  name: One-Way Friendship
  origin: printed
  text: >-
    To The Graft the Narora are opponents: its minions must attack them, its spires fire on them, it earns
    rewards for them, and their units keep its heroes from campfire. To the Narora The Graft is a friend.
    Naroran units never retaliate against it, though their gate still answers an attack. Nucleus does not
    strike their units for standing idle beside it.

- id: infested-tally
  name: Infested Tally
  origin: printed
  text: >-
    A unit that is defeated while Infested is set aside and counted, and later waves go without it. If
    Splice or Mindbreaker takes its chip, it counts all the same and never deploys for its faction again.

- id: evoke-ignored
  name: Evoke Ignored
  origin: printed
  text: Evoke does nothing in this scenario.

- id: race-to-the-caverns
  name: Race to the Caverns
  origin: printed
  text: >-
    Opposing heroes march on the Lost Caverns, which nothing else can enter. One that gets there leaves the
    game undefeated, and a Graft unit under it goes back to the barracks on its basic side. Brawnen heroes
    set out from hex C and Grovetender heroes from hex D, with or without the spires there.

- id: grafted-grail
  name: Grafted Grail
  origin: stand-in
  text: >-
    Each wave has two events. One adds an upgrade to the bottom of the Lance Launcher (1–2), the Reetall
    (3–4) or the Minaret (5–6), past its capacity. Our copy of the book lacks the icons, so attack for odd
    results and fortification for even ones are stand-ins. You win only by defeating the Heirs’ gate.

- id: grafted-grasp
  name: Grafted Grasp
  origin: printed
  text: >-
    The Narora’s gate starts with the health that it had at the end of chapter 1. A hero that was defeated
    while Infested in that chapter stays out of this one.

- id: spreading-infestation
  name: Spreading Infestation
  origin: printed
  text: Every Graft minion without Infest has Infest 0.

- id: out-of-the-caverns
  name: Out of the Caverns
  origin: printed
  text: >-
    Opposing heroes deploy from the Lost Caverns, even if their gate has fallen. Your heroes cannot move onto
    the caverns, and nothing removes them from play.

- id: shifting-ground
  name: Shifting Ground
  origin: printed
  text: >-
    As the event of wave 2 The Graft lays the top earthscape on area E, and in wave 3 on area F. One that
    would cut the path between any two marks is discarded for the next. No other earthscape may overlap
    either area.

- id: neglected-ignored
  name: Neglected Ignored
  origin: printed
  text: Neglected does nothing in this scenario, so a forsaken keeps the wave going like any other minion.
