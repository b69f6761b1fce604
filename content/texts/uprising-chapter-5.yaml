- id: laws-outside-the-laws
  name: Laws Outside the Laws
  origin: printed
  text: Get 4 units into any opposing gate to win; each gate is an objective. Both players’ gate health
    carries over, and the mercs that got in are the only units in the next chapter’s market.

- id: open-gates
  name: Open Gates
  origin: printed
  text: Opposing gates take no attacks and no damage. Your units enter them like path, and are then out of
    the scenario. Each unit of a group counts, and a minion that can reach its marked gate goes in.

- id: three-islands
  name: Three Islands
  origin: printed
  text: No earthscape may join two islands, and gateports cannot be overloaded. The Uprising’s units march on
    the gate of the island where they deploy, so a new waygate needs a path to that gate alone. A waygate
    can blow up only while another island has both a
    revealed gateport and a waygate or the Heirs’ gate; every landmark on its own island is then revealed.

- id: island-landmarks
  name: Island Landmarks
  origin: printed
  text: Each island starts with a stack of 4 landmarks, of which exactly one is a gateport. Any further well
    starts open.

- id: reinforcements
  name: Reinforcements
  origin: printed
  text: 'The event die puts two units at the bottom of an AI stack: promoted dispatches on 1–2, an arcbright
    and a bishop on 3–4, promoted vineheralds on 5–6.'

- id: unlimited-cp
  name: Unlimited CP
  origin: printed
  text: The Uprising selects any units in its barracks and pays no CP. The hero limit still applies.
