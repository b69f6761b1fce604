- id: air-defense
  name: Air Defense
  origin: printed
  text: It can attack Flying units.
  ai: Among targets of equal priority, a spire picks one that flies.

- id: anti-brawnen
  name: Anti-Brawnen
  origin: printed
  text: The Brawnen cannot deploy it.
  ai: The AI Brawnen discard it, and deploy the top minion of the market stack instead.

- id: anti-heirs
  name: Anti-Heirs
  origin: printed
  text: The Heirs cannot deploy it.
  ai: The AI Heirs discard it, and deploy the top minion of the market stack instead.

- id: armored
  name: Armored
  origin: printed
  text: Attacks deal it 1 less damage. Retaliation and talents are not attacks.

- id: assault
  name: Assault
  origin: printed
  text: When it attacks a spire, the bottom upgrade comes off first. The damage is then dealt as usual.

- id: assimilate
  name: Assimilate
  origin: printed
  text: When any other unit within 2 hexes is defeated, you take its Source reward, whoever defeated it.
  ai: Nobody gets the Source reward.

- id: assist
  name: Assist
  origin: printed
  text: It may level up when a friendly unit next to it defeats an opposing unit or spire.
  ai: It starts with an attack upgrade, and each level is another. Among equally good moves, it ends next to a friendly unit.

- id: battle-hardened
  name: Battle Hardened
  origin: printed
  text: A spire’s attack deals it 2 less damage.

- id: camouflage
  name: Camouflage
  origin: printed
  text: Only an adjacent unit or spire can attack it.

- id: captives
  name: Captives
  origin: printed
  text: Captured minions go back to their barracks when their faction damages the captor’s gate.

- id: capture
  name: Capture
  origin: printed
  text: When it defeats an opposing faction minion, you may hold that chip beside your fortress, up to 3 from each faction. They go back when their faction damages your gate.
  ai: It always captures.

- id: challenge
  name: Challenge
  origin: printed
  text: An opposing hero within 3 hexes can attack nothing else.

- id: channel
  name: Channel
  origin: printed
  text: Gain 2 Source whenever it is attacked.
  ai: Never used.

- id: cover
  name: Cover
  origin: printed
  text: An attack deals at most 1 damage to a taproot next to this spire.

- id: degradation
  name: Degradation
  origin: printed
  text: After it attacks, it loses its bottom 2 upgrades.

- id: dexterity
  name: Dexterity
  origin: printed
  text: A unit’s retaliation that would defeat it deals no damage.

- id: directional-attack
  name: Directional Attack
  origin: printed
  text: Aim its arrow when you construct it. It fires only along that straight line of hexes.
  ai: Never used, so it fires in every direction.

- id: dispirit
  name: Dispirit
  origin: printed
  text: When it defeats a unit or spire, you may flip every promoted opposing minion within 2 hexes to its basic side. They keep their health and upgrades.

- id: dodge
  name: Dodge
  origin: printed
  text: A unit’s attack or retaliation that would defeat it deals no damage. It then does not retaliate, loses its upgrades and flips to its basic side, keeping its health.

- id: eager
  name: Eager
  origin: printed
  text: When it attacks an adjacent minion, the two swap hexes before the damage is dealt.

- id: engage
  name: Engage
  origin: printed
  text: A unit that can attack it has to, even a hero.

- id: entropy
  name: Entropy
  origin: printed
  text: When its health drops to exactly 1, it defeats itself without retaliating. Each adjacent unit that is not naroran takes 2 damage.

- id: evasive
  name: Evasive
  origin: printed
  text: An attack by a unit with Range deals it at most 1 damage, even from the next hex.

- id: evoke
  name: Evoke
  origin: printed
  text: Instead of moving, and if ungrouped, it may summon a war briar (3 Source), vineherald (4) or treed (5) onto the nearest path hex, basic side up. That minion cannot move this turn.
  ai: When its health drops to exactly 1, it summons the wave’s named minion for free, or the next one in its barracks.

- id: fair-fight
  name: Fair Fight
  origin: printed
  text: It fights with the attack stat of the unit it attacks or retaliates against.

- id: flying
  name: Flying
  origin: printed
  text: Only an attacker with Air Defense or Flying can target it, and any unit may displace it. It does not fly while grouped.
  ai: The top unit of an AI group still flies, but not while it is Infested.

- id: fury-kick
  name: Fury Kick
  origin: printed
  text: Its attack’s damage goes to every opposing unit next to it. Only the target retaliates.

- id: healing
  name: Healing
  origin: printed
  text: It recovers 1 health at the start of your turn.

- id: hidden-armor
  name: Hidden Armor
  origin: printed
  text: When the wearer would take damage, you may discard this equipment to take none.
  ai: It is discarded against the first damage. No AI rule is printed, so this is our reading.

- id: hunter
  name: Hunter
  origin: printed
  text: Its attacks deal 1 more damage to landmarks.

- id: immolate
  name: Immolate
  origin: printed
  text: When its move ends next to an opposing gate, it deals its current health as damage to that gate and to every adjacent unit and spire, on any side. It is then defeated.

- id: improve
  name: Improve
  origin: printed
  text: When its move ends next to a friendly spire, you may pay 2 Source to give that spire any upgrade, whatever its capacity.
  ai: Once a wave, at the first chance, it adds an attack upgrade at the bottom.

- id: leech
  name: Leech
  origin: printed
  text: After it attacks or retaliates, it recovers as much health as the damage it dealt. Any retaliation against it comes first.

- id: magic-like-missile
  name: Magic-Like Missile
  origin: printed
  text: Once a turn, before or after its move, 2 Source buys 1 damage on any unit within 3 hexes.
  ai: After every move, it hits the opposing unit with the most health.

- id: multi-target
  name: Multi-Target
  origin: printed
  text: It rolls once, and the damage goes to every unit of the current player that it could attack.

- id: pacify
  name: Pacify
  origin: printed
  text: Instead of attacking, it may discard an adjacent landmark minion, and you gain 3 Source. Engage comes first.
  ai: It pacifies when its attack could damage no opposing faction’s unit, spire or gate.

- id: peaceful
  name: Peaceful
  origin: printed
  text: Only merc units and merc spires can damage it. Any unit may displace it.

- id: poison
  name: Poison
  origin: printed
  text: When its attack or retaliation would take health from a unit, that unit loses half its health instead, rounded down. With a star for its attack stat, this always happens.

- id: prepared
  name: Prepared
  origin: printed
  text: A unit’s retaliation deals it 1 less damage. A gate’s is not reduced.

- id: prophesy
  name: Prophesy
  origin: printed
  text: Opposing factions earn no Source for defeating it. If their unit or spire defeats it, you steal as much Source as its reward.
  ai: A faction that defeats it, by any means, earns no Source and loses as much as its reward.

- id: quick-counter
  name: Quick Counter
  origin: printed
  text: It retaliates before an adjacent unit’s attack lands. If that defeats the attacker, the attack deals nothing.

- id: quick-strike
  name: Quick Strike
  origin: printed
  text: It may make its attack for the turn before spires fire.
  ai: It always attacks before spires fire.

- id: rally
  name: Rally
  origin: printed
  text: When it defeats a unit or spire, you may promote every heir minion within 2 hexes.
  ai: It always rallies.

- id: ram
  name: Ram
  origin: printed
  text: When it attacks a spire, it may remove any one attack upgrade instead of dealing damage.
  ai: It always rams a spire that has an attack upgrade, and takes the topmost.

- id: range
  name: Range
  origin: printed
  text: "It attacks and retaliates up to # hexes away, and 1 more for each range upgrade."

- id: raze
  name: Raze
  origin: printed
  text: At the start of your turn, it may attack a spire or gate in range. After attacking a gate, it loses its own bottom upgrade.
  ai: "It always razes: a gate if it can, otherwise the spire with the fewest upgrades."

- id: reap
  name: Reap
  origin: printed
  text: Beside a well, spire or landmark, it may harvest once a wave. Roll the D6 and take that much Source.
  ai: Never used.

- id: relentless
  name: Relentless
  origin: printed
  text: To retaliate, it rolls the spire die until a blank or a 2 shows, and deals the total.

- id: repeater
  name: Repeater
  origin: printed
  text: Once a turn, after attacking a unit that survives, it may attack again.
  ai: It always attacks again.

- id: rooted
  name: Rooted
  origin: printed
  text: While next to a spire, it may skip its move. It must then move on the next turn in which it can make progress.
  ai: It stays if it is next to a spire and can do damage from there. It then has to move on, too.

- id: silencer
  name: Silencer
  origin: printed
  text: If any of its dice shows a blank or a 2, its target cannot attack for the rest of the turn.

- id: source-aura
  name: Source Aura
  origin: printed
  text: After its move, it may deal 1 damage to every opposing unit and spire next to it.
  ai: It always does.

- id: sourcefield
  name: Sourcefield
  origin: printed
  text: When it is attacked, you may pay Source equal to the whole damage to take none. It still retaliates.
  ai: Never used.

- id: splash
  name: Splash
  origin: printed
  text: When it attacks, it may also deal 1 damage to every unit next to the target. That includes your own, and the attacker itself.
  ai: It splashes if that would hurt an opposing unit, and its own side is hit too.

- id: summon
  name: Summon
  origin: printed
  text: Instead of moving, and if ungrouped, it may summon a war briar (3 Source), vineherald (4) or treed (5). The taproot flips, and the new minion goes on top, promoted. That minion cannot move this turn.
  ai: When its health drops to exactly 1, it summons the wave’s named minion for free, or the next one in its barracks.

- id: survival
  name: Survival
  origin: printed
  text: At the end of your turn, it may recover 1 health if it neither moved nor attacked.
  ai: When it is hurt and its move would bring no attack, it neither moves nor attacks, and recovers.

- id: swindle
  name: Swindle
  origin: printed
  text: Its attacks and retaliation deal no damage to faction units. You steal 1 Source from that faction for each point instead.
  ai: The other faction just loses the Source.

- id: tough
  name: Tough
  origin: printed
  text: Retaliation deals it at most 2 damage.

- id: unwilling-mercs
  name: Unwilling Mercs
  origin: printed
  text: A merc that will not fight for an AI faction is discarded. The top minion of the market stack takes its place.

- id: wallop
  name: Wallop
  origin: printed
  text: Instead of firing, it may deal 1 damage to an adjacent unit and teleport it to a valid hex within 3 of the spire. The spire then flips, keeping its upgrades.
  ai: Only on an adjacent hero that it would fire at and cannot defeat. The hero goes as far from its mark as possible.

- id: waterwalker
  name: Waterwalker
  origin: printed
  text: Spires cannot attack it while it stands on water.
  ai: Among equally good moves, it ends on water.

- id: weak-point
  name: Weak Point
  origin: printed
  text: Instead of attacking, it may remove the top 2 upgrades of an adjacent opposing spire.
  ai: It does so whenever it would attack an adjacent spire. No rule says when, so this is our reading.

- id: wind-turbine
  name: Wind Turbine
  origin: printed
  text: Units within this spire’s range, on any side, have neither Flying nor Range.

- id: yrtels-way
  name: Yrtel’s Way
  origin: printed
  text: Before or after its move, it may send back to the barracks an adjacent faction minion with no more health than its own. That is not a defeat. It is then promoted.
  ai: It does so at the first chance, to opposing minions only.

- id: yrtels-will
  name: Yrtel’s Will
  origin: printed
  text: Before or after its move, it may discard an adjacent landmark minion for 3 Source, or remove every attack upgrade from an adjacent spire. It then flips and loses its upgrades.
  ai: It only disarms opposing spires, at the first chance.
