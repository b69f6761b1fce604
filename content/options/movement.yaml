- id: hero-order
  name: When your heroes move
  rule: HERO-3
  choices:
    either-end: Each one before or after the minions
    together: All before the minions, or all after
    any-time: Between two minions’ moves too

- id: empty-wells
  name: Walking onto an empty Source well
  rule: MAP-10
  choices:
    open: Allowed, if the unit may enter its terrain
    closed: Never allowed

- id: going-home
  name: What a hero keeps on going home
  rule: HERO-6
  choices:
    all: Its side and its upgrades
    bare: Its side, but no upgrades
    basic: Neither; it returns on its basic side

- id: ai-hero-marks
  name: When an AI hero picks its own mark
  rule: AI-MARK-5
  choices:
    once: In Prep, and again if the mark is lost
    every-move: Before every move

- id: ai-hero-default-mark
  name: An AI hero with no mark of its own
  rule: AI-MARK-6
  choices:
    faction: Uses its faction’s mark
    spires: Goes for the closest spire it can damage

- id: ai-equal-hexes
  name: Equally good hexes for an AI unit
  rule: AI-MOVE-5
  choices:
    player: You choose
    targets: It prefers one that it can attack from
    safety: It prefers one that fewer spires reach

- id: ai-move-order
  name: The order in which AI units move
  rule: AI-MOVE-17
  choices:
    nearest: Nearest to its mark first, heroes included
    heroes-first: Heroes, then minions
    heroes-last: Minions, then heroes

- id: ai-ranged-heroes
  name: Where an AI hero with Range stops
  rule: AI-MOVE-19
  choices:
    mark: As soon as it can attack its mark
    any-target: As soon as it can attack anything

- id: nucleus-in-the-way
  name: Nucleus in your own minion’s way
  rule: living-fortress
  choices:
    blocks: It blocks, as a gate does
    displaced: It is displaced, as a hero is
