"""Brings a game's pieces into line with corrected figures, and lists the stand-ins that are left."""

from content.entries import Entries, corrected, lender, merged, wave_key
from content.figures import Chip
from content.scenario import Kit, WaveRow
from tabletop.engine.effects import phrase
from tabletop.engine.game import Game
from tabletop.engine.prompts import Prompt, Question
from tabletop.engine.state import Piece, freeze, thaw
from tabletop.engine.steps import Step
from tabletop.rules.economy.market import EARTHSCAPES, MARKET, discard_of
from tabletop.rules.pieces.kinds import is_spire
from tabletop.rules.terrain.landmarks import LANDMARKS
from tabletop.scenarios.rulebook import build_game

_PILES = {"market": MARKET, "landmark": LANDMARKS}
_ON_THE_TABLE = ("map", "stack", "under")


def amended(game: Game, entries: Entries) -> Game:
    """The same game with other figures. It has yet to `run`, and its journal says what that changes."""
    state = thaw(freeze(game.state))
    state.corrections = merged([state.corrections, entries])
    after = build_game(corrected(game.kit, entries), state)
    after.prompt_ids, after.keeps_choices = game.prompt_ids, game.keeps_choices
    for piece in state.pieces.values():
        if piece.zone in _ON_THE_TABLE and not piece.back:
            _refit(game, after, piece)
    if refitted := after.take_changes():
        after.journal.add(
            Step(headline=phrase("Corrected from your box"), effects=[*refitted], outright=True)
        )
    for chip in after.kit.chips.values():
        if chip != game.kit.chips.get(chip.id):
            _restock(after, chip, game.kit.chips.get(chip.id))
    for tile in after.kit.tiles.keys() - game.kit.tiles.keys():
        after.put(EARTHSCAPES, str(tile))
    if restocked := after.take_changes():  # the real box has had these all along
        after.journal.add(Step(kind="quiet", effects=[*restocked]))
    return after


def _refit(before: Game, game: Game, piece: Piece) -> None:
    """A unit keeps its damage; an untouched spire gets the right upgrades. What the map set stays."""
    old, new = before.side(piece), game.side(piece)
    shown = next((p for p in game.kit.layout.pieces if (p.at, p.chip) == (piece.at, piece.chip)), None)
    if piece.health and old.health != new.health and not (shown and shown.health is not None):
        game.update(piece, health=max(piece.health + (new.health or 0) - (old.health or 0), 1))
    untouched = sorted(piece.upgrades) == sorted(old.upgrades) and not (shown and shown.upgrades is not None)
    if is_spire(game, piece) and untouched and old.upgrades != new.upgrades:
        game.update(piece, upgrades=list(new.upgrades))


def _restock(game: Game, chip: Chip, old: Chip | None) -> None:
    """Adds or removes spare copies. One that is in use stays."""
    held = [piece for piece in game.state.pieces.values() if piece.chip in (chip.id, chip.reverse)]
    if old and (old.copies, old.reverse) == (chip.copies, chip.reverse):
        return
    if chip.faction in game.state.factions:
        for _ in range(chip.copies - len(held)):
            game.create(chip.id, chip.faction)
        spares = [piece for piece in held if piece.zone == "barracks" and not piece.notes]
        for piece in spares[::-1][: max(len(held) - chip.copies, 0)]:
            game.delete(piece)
    elif (pile := _PILES.get(chip.faction)) and "unique" not in chip.backs:
        more = chip.copies - (old.copies if old else 0)
        if not old or held or any(chip.id in entries for entries in game.state.piles.values()):
            game.put(pile, *[chip.id] * more)
        for _ in range(min(-more, game.pile(pile).count(chip.id))):
            game.take(pile, chip.id)


def pile_behind(game: Game, prompt: Prompt) -> str:
    """The pile that a draw or a pick of market chips is made from, if it is either."""
    shown = {option.chip or option.key for option in prompt.options}
    if prompt.kind != "draw":
        wares = [option for option in prompt.options if option.chip]
        from_market = wares and all(option.chip in game.pile(MARKET) for option in wares)
        return MARKET if game.state.at_table and (prompt.question == Question.MARKET or from_market) else ""
    piles = sorted(game.state.piles, key=lambda pile: -len(shown.intersection(game.pile(pile))))
    found = piles[0] if piles and not shown.isdisjoint(game.pile(piles[0])) else ""
    return next((pile for pile in (MARKET, EARTHSCAPES) if found == discard_of(pile)), found)


def is_stand_in(chip: Chip) -> bool:
    """Whether any figure that is printed on it is ours."""
    return chip.origin == "stand-in" or any(figure not in ("copies", "reverse") for figure in chip.stand_ins)


def is_doubtful(row: WaveRow) -> bool:
    return row.unconfirmed or "stand-in" in (row.origin, *(build.origin for build in row.builds))


def stand_ins(kit: Kit) -> list[str]:
    """The subject of every entry that the kit still lacks."""
    scenario = kit.scenario
    found = [f"chips:{chip.id}" for chip in kit.chips.values() if is_stand_in(chip)]
    for key, fortress in kit.fortresses.items():
        found += [f"costs:{lender(key)}"] * any(s.origin == "stand-in" for s in fortress.advancements)
        found += [f"advantages:{key}"] * any(offer.origin == "stand-in" for offer in fortress.advantages)
    found += [f"dice:{die.id}" for die in kit.dice.values() if die.origin == "stand-in"]
    rows = enumerate(scenario.waves if scenario.campaign else (), start=1)
    found += [f"waves:{wave_key(scenario.id, number)}" for number, row in rows if is_doubtful(row)]
    found += [f"icons:{scenario.id}"] * any(
        row.upgrade and row.origin == "stand-in" for row in scenario.events
    )
    found += [f"tracks:{name}" for name, track in scenario.tracks.items() if track.origin == "stand-in"]
    for faction, chart in scenario.charts.items():
        found += [f"charts:{faction}"] * any((row.origin or chart.origin) == "stand-in" for row in chart.rows)
    return list(dict.fromkeys(found))
