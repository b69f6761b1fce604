# A chapter's own ways to lose. A fallen gate and ending with no objective are added to every chapter's.
losses:
  graft-2: [The Brawnen’s gate falls.]
  graft-4: [The Heirs’ gate still stands after wave 5.]
  graft-coop-1: [The Heirs’ gate still stands after wave 4.]
  uprising-3: [Netorut is defeated.]
  uprising-4: [Netorut is defeated.]
  uprising-6: [Netorut is defeated.]

# What each special rule means for the player. This is our advice, not the books'.
meanings:
  forsake-your-tranquility: Every event helps you. Health for Nucleus also counts towards objective 1.
  grafted-briars: Build a Golgi Apparatus by the path. Taproots summon the War Briar that it needs.
  ruins-gateport: Wave 4 comes from two sides. Do not count on a spire on hex A.
  the-current-always-wins: The Brawnen are no friends of yours, but you must keep their gate standing.
  set-aside-health: Keep a chip for a roll that is 1 away from what you need.
  grafted-aegises: Put a Golgi Apparatus where the Brawnen pass, to unlock your own Aegises.
  worn-gateport: Healthy units wear it down fastest, and you lose each one that you send.
  opposite-marks: Your mark also steers the Brawnen, so pick it with both armies in mind.
  all-against-all: Let them wear each other down before you step in.
  reluctant-brawnen: Your units are safe beside the Brawnen while those have another target.
  watchful-towers: Count the Siege Towers in range before you attack the Brawnen.
  the-will-of-the-source: Their gate mends between waves, so hit it hard in one.
  after-the-current: The app has applied this from your result in chapter 2.
  grafted-jousts: A Golgi Apparatus on the Heirs’ route unlocks your Jousts.
  portal-spire: Each gateport that you overload brings one more Naroran unit.
  naroran-balm: Naroran attacks heal your units, so stand in their way.
  brawnen-hirelings: The market has no hero or equipment for you. You will meet them as foes.
  brawnen-earthscape: Their gate is harder to reach from wave 4.
  harmony-through-annihilation: Only their gate’s fall wins. The other objectives add renown to that.
  returning-hero: You have a second hero on the map from wave 1.
  the-graft-king: Put a Golgi Apparatus on the Windrushes’ route, and let it deal the last damage.
  heroic-windrushes: They march like heroes, for the gateports, and they come back.
  source-runners: Stop or hurt their heroes before a gateport. At 10 Source, objective 2 is lost.
  one-way-friendship: Keep The Graft’s minions and spires away from Naroran units.
  infested-tally: Infest a unit first, then defeat it. It counts, and it never returns.
  evoke-ignored: Do not pay for a unit for its Evoke.
  race-to-the-caverns: Their heroes are only passing. Infest them early, or let them go.
  grafted-grail: Their spires grow each wave, so attack them early.
  grafted-grasp: Every opponent marches on the Narora’s gate, which starts as you left it.
  spreading-infestation: Any Graft minion can work towards objective 2.
  out-of-the-caverns: Guard the caverns, since every hero that objective 3 asks for starts there.
  shifting-ground: Routes change in waves 2 and 3. Spires near E and F may gain or lose their targets.
  neglected-ignored: A forsaken has to be defeated before the wave can end.
  the-face-of-things-to-come: One objective is enough, if your gate lasts to the end. Each one earns 1 renown.
  chosen-chip: Pick something that is cheap, or that you will pay for only once.
  wading: Keep some Source for the turns that your units spend in water.
  hidden-in-water: Attack spires from water. They cannot fire back, and it counts for objective 2.
  stockpile: 10 Source and one Market turn win objective 1.
  land-and-water: Your spires cannot stop the Water stack while it swims. Meet it with units.
  im-the-vessel: Wave 5 has no fighting, so do your damage by wave 4.
  hungry-aspects: Spread your hits. One aspect with no chip spares all the others.
  restless-burnouts: Each burnout that you defeat makes their next wave larger.
  marked-for-a-hero: Put the die on a unit that your hero can finish.
  humbled-heroes: The wave goes on until their heroes are defeated too.
  throw-down-your-guns: Every event adds a minion to their stack, so expect one more than the table lists.
  saved-source: Source that you do not spend on this advancement is gone.
  borrowed-fortress: Defend the fortress gate. Waygates matter only for objective 2.
  netorut-must-survive: Check what can reach Netorut before each of his moves.
  stand-for-yours: Build on the last C hex only when you are done with the other objectives.
  deep-drilling: Many small hits beat a few large ones.
  hardy-swamps: Leave the swamps face down unless you can deal 8 damage.
  held-forsaken: Fight the forsaken before the last outpost falls and frees them.
  free-earthscape: On that event, an earthscape is a cheap way to new wells.
  laws-outside-the-laws: Send many units to one gate before you spread out.
  open-gates: Do not try to break a gate. Groups get several units in at once.
  three-islands: Find the gateports, and build a waygate on each island that you want to reach.
  island-landmarks: Exploring an island always turns up a gateport in the end.
  reinforcements: One island is harder each wave. The event says which.
  unlimited-cp: The Uprising can send its whole barracks.
  count-me-out-in: The objectives come in order. Keep Netorut out of the worst of it.
  londils-fate: Have a hero ready to carry him when he falls.
  londils-followers: Each waygate that you lose brings another hero against you.
  hunting-followers: Switch your mark to steer your minions.
  sudden-wave-end: Keep a minion alive while your heroes still need turns.
  hidden-geyser: Explore early, so that you know where to carry Londil.
  endless-mode: Spires last and minions do not, so build for the waves to come.
  invaders-gateports: The wave table says which gateport is next. Build for all three routes.
  standing-army: Merc minions are worth buying, and their heroes will be back.
  stand-down: Your minions only defend. There is no gate of theirs to attack.
  standard-game: Advancements count as much as gate health at the end.
  island-set-up: A start beside wells gives you somewhere to build.
  regrowth: With three or four players, a fallen Nucleus is a setback and not the end.
