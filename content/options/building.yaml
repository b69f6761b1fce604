- id: earthscape-price
  name: The price of an earthscape
  rule: MKT-6
  choices:
    "2": 2 Source
    "1": 1 Source
    "3": 3 Source
    "4": 4 Source

- id: earthscape-overhang
  name: An earthscape over the map’s edge
  rule: EARTH-3
  choices:
    flat: All on the map, or all in the sky
    allowed: It may overhang

- id: earthscape-stacking
  name: An earthscape on an earthscape
  rule: EARTH-5
  choices:
    single: Not on one that lies on a tile
    allowed: They stack freely

- id: earthscape-landmark
  name: A new well left unbuilt
  rule: EARTH-8
  choices:
    empty: It stays empty
    landmark: It gets a face-down landmark

- id: limited-builds
  name: Limited build options
  rule: LBO-4
  choices:
    both: Both may be used in one turn
    one-a-turn: One a turn

- id: spire-reward
  name: Where a reward spire may go
  rule: DEF-10
  choices:
    well: On the cleared well, wherever it is
    influence: Only on a well within your influence
    any-hex: On the cleared hex, unless it is path

- id: influence
  name: A spire’s influence
  rule: INF-1
  choices:
    hex-group: Its isle, and all that touch its isle
    spire-hex: Its isle, and all that touch its hex

- id: first-wave-heroes
  name: Heroes in wave 1
  rule: LIM-5
  choices:
    one: One
    two: Two, as in any wave
    starting: One, and only your starting hero

- id: fortification-price
  name: The price of a fortification
  rule: BLD-10
  choices:
    flat: Always 2 Source
    by-height: By the stack’s height, like the others

- id: teammate-spires
  name: A teammate’s spires
  rule: COOP-7
  choices:
    separate: No influence, and no upgrading
    shared: They give influence and can be upgraded
