- id: fortress-gate
  name: Gate
  short: GATE
  picture: gate
  word: Gate
  faction: common
  kind: gate
  box: base
  origin: printed
  gate: true

- id: unknown-landmark
  name: Face-down landmark
  short: "?"
  picture: help
  faction: common
  kind: landmark
  box: base
  origin: printed
