# These are not chips in the box. They stand for face-down chips, and for hexes that hold a stack.
- id: hidden-minion
  name: Hidden minion
  short: "?"
  picture: help
  word: Hidden
  faction: followers
  kind: minion
  box: uprising
  origin: printed
  copies: 0

- id: face-down-londil
  name: Face-down Londil
  short: LON↓
  picture: bed
  word: Londil
  faction: followers
  kind: token
  box: uprising
  origin: printed
  copies: 0

- id: hex-b
  name: Hex B
  short: B
  picture: alpha-b
  faction: followers
  kind: token
  box: uprising
  origin: printed
  copies: 0

- id: hex-c
  name: Hex C
  short: C
  picture: alpha-c
  faction: followers
  kind: token
  box: uprising
  origin: printed
  copies: 0
