- id: forsake-your-tranquility
  name: Forsake Your Tranquility
  origin: printed
  text: >-
    The event die: on 1–3, gain 3 Source or 3 Motility. On 4–5, Nucleus may recover 1 health, even past
    its health stat. On 6, a Grovetender spire of your choice loses its bottom upgrade.

- id: grafted-briars
  name: Grafted Briars
  origin: printed
  text: >-
    You cannot select Grafted Briars, Grafted Jousts, Grafted Aegises, False Messiah or Graft King
    Nestor. When a Golgi Apparatus defeats a War Briar, you may promote every Grafted Briar in your
    barracks, and from then on you can select them.

- id: ruins-gateport
  name: Ruins Gateport
  origin: printed
  text: >-
    The ruins gateport and one landmark minion, picked by the D6, are set aside. In wave 4 the gateport
    goes on hex A, where it cannot be overloaded. The Vineheralds and that minion deploy from it as
    Grovetender minions. We read it that a unit on hex A steps aside, and a spire there goes back to the
    barracks.
