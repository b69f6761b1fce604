- id: by-hand
  name: By hand
  origin: stand-in
  text: >-
    The app has no rule for this talent. It reminds you at the start of the owner’s turn; resolve the talent
    by hand and enter any change with Fix.

- id: relics
  name: Relics
  origin: reconstructed
  text: >-
    The app counts your relics and shows the text of any that you have typed in. When you play one, do what
    it says and enter any change with Fix.
  ai: The AI never holds a relic.

- id: campfire
  name: Campfire
  origin: printed
  text: >-
    If no opposing faction has a unit in play as your turn starts, your heroes are inactive for the rest of
    the wave. One that is still in a stack deploys first.

- id: wave-end
  name: Wave end
  origin: reconstructed
  text: >-
    A wave ends once no faction has a minion in play. The turn in progress is finished first, unless you
    have set the wave to end at once.
