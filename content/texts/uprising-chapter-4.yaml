- id: stand-for-yours
  name: Stand for Yours
  origin: printed
  text: 'Win with any of these: defeat 2 forsaken; defeat the 3 drilling outposts; give every C hex a merc
    spire, which ends the scenario. On event 1–2 you may give up 1 gate health, to take a health chip
    off every outpost on a C hex or to deal 1 damage to a forsaken. On event 3–4 you may place a waygate on
    any empty well that is next to a path to every mark, for free.'

- id: deep-drilling
  name: Deep Drilling
  origin: printed
  text: Each drilling outpost starts with 7 health chips as its upgrades. They do nothing for it, and any hit
    of 1 or more damage removes one.

- id: hardy-swamps
  name: Hardy Swamps
  origin: printed
  text: Every swamp landmark minion has a health stat of 8, whatever its chip shows.

- id: held-forsaken
  name: Held Forsaken
  origin: printed
  text: While any drilling outpost stands, the forsaken stay where they are and roll no die, but still attack.
    Once free, each picks the waygate closest to it before every move.

- id: free-earthscape
  name: Free Earthscape
  origin: printed
  text: On event 5–6, an earthscape that you buy this wave costs nothing to place in this wave’s Build Phase.
