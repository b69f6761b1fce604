- id: the-will-of-the-source
  name: The Will of the Source
  origin: printed
  text: >-
    The event die: on 1–3, gain 2 Source, and the Brawnen’s gate recovers 2 health. On 4–5, you may explore
    any face-down landmark. On 6, you may give up an upgrade from one of your spires for Nucleus to recover
    1 health.

- id: after-the-current
  name: After the Current
  origin: printed
  text: >-
    If chapter 2 ended with the fall of the Grovetenders’ gate, you start on 10 Motility. If it ended with
    the Overload, you start with both Graftport advancements. Otherwise the Brawnen’s gate starts with 5
    health less.

- id: grafted-jousts
  name: Grafted Jousts
  origin: printed
  text: >-
    You cannot select Grafted Jousts, False Messiah or Graft King Nestor. When a Golgi Apparatus defeats a
    Joust, you may promote every Grafted Joust in your barracks, and from then on you can select them.
    Defeating a Messiah does the same for False Messiah.

- id: portal-spire
  name: Portal Spire
  origin: printed
  text: >-
    The portal on hex F cannot be attacked or defeated, and each gateport that is removed goes under it. The
    Narora deploy from it, bringing one unit of their list for each gateport there.

- id: narrow-portal
  name: Narrow Portal
  origin: printed
  text: >-
    A Naroran unit that has no way off the portal when its time comes goes back to the barracks.

- id: naroran-balm
  name: Naroran Balm
  origin: printed
  text: >-
    Health that a Naroran unit would take from a unit of yours is added to it instead, even past its health
    stat.

- id: brawnen-hirelings
  name: Brawnen Hirelings
  origin: printed
  text: >-
    The market’s heroes and equipment belong to the Brawnen. They never use Reap. They use Back to the
    Future as soon as it would defeat a unit, and Magic-Like Missile whenever they can, on the opposing unit
    with the most health.

- id: brawnen-earthscape
  name: Brawnen Earthscape
  origin: stand-in
  text: >-
    The Brawnen hold earthscape 14, but we do not have the wave row that uses it. In wave 4 they place it
    with its well as close to their gate as possible, and construct a Siege Tower there. Once you enter
    your book’s row, neither happens: place the earthscape with Fix when your book says so.
