- id: island-waygates
  name: Build Waygate on the three islands
  rule: three-islands
  choices:
    own-island: Path must lead to the opposing gate on its own island
    # Not `all-gates`: older saves hold that only because it was their default.
    every-gate: Path and gateports must lead to all three opposing gates
