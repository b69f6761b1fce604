"""A chip's figures, upgrades and talents in words."""

from msgspec.structs import replace

from content import library
from content.figures import TERRAINS, Card, Reward, Side
from tabletop.engine.game import Game
from tabletop.engine.hooks import Hooks
from tabletop.engine.prompts import Offer
from tabletop.engine.rule import RULES, parse_talent
from tabletop.engine.state import Piece
from tabletop.rules.economy.prep import entry_text
from tabletop.rules.economy.spires import starting_upgrades
from tabletop.rules.flow.by_hand import is_by_hand
from tabletop.rules.movement.marks import mark_of
from tabletop.rules.pieces import stats
from tabletop.rules.pieces.kinds import health, is_gate, is_spire, kind_of
from tabletop.rules.wording import capital, faction_name, in_order, listed, name, upgrade_name
from tabletop.scenarios.corrections import is_stand_in
from tabletop.ui import theme
from tabletop.ui.drawing.parts import Box, Part, Text
from tabletop.ui.drawing.widgets import column, row, share
from tabletop.ui.theme import px

_KINDS = {
    "landmark-minion": "landmark minion",
    "landmark-unit": "landmark",
    "gate": "fortress gate",
    "token": "chip",
}


def figures_line(side: Side) -> str:
    """Such as "♥3 ⚔1 ➜2", or a spire's starting upgrades."""
    signs = (("♥", side.health), ("⚔", side.attack), ("➜", side.movement))
    numbers = "  ".join(f"{sign}{value}" for sign, value in signs if value is not None)
    return numbers or "".join(theme.UPGRADE[upgrade][1] for upgrade in side.upgrades)


def rule_paragraph(
    rule: str,
    width: float,
    *,
    title: str = "",
    value: int | None = None,
    ai: bool = False,
    card: Card | None = None,
) -> Part:
    """A rule's name and what it does. The owner's `card` comes before our words."""
    if card and card.text:
        return _card_paragraph(rule, card, width, title)
    text, title = library.texts().get(rule), title or (card.name if card else "")
    words = ((text.ai if ai and text.ai else text.text) if text else "").replace(
        "#", str(value) if value is not None else "#"
    )
    note = " · AI form" if ai and text and text.ai else ""
    if text and text.origin == "stand-in":
        note += " · stand-in"
    if not any((rule, form) in RULES for form in (False, True)):
        note, words = " · by hand", words or "The app does not play this. Resolve it yourself, with Fix."
    heading = Text((title or (text.name if text else rule)) + note, width, 15, theme.ACCENT, bold=True)
    return column([heading, Text(words, width, 14)], 1)


def _card_paragraph(rule: str, card: Card, width: float, title: str) -> Part:
    ours = library.texts().get(rule)
    played = ours and ours.origin == "stand-in" and not is_by_hand(rule)
    return column(
        [
            Text(title or card.name, width, 16, theme.ACCENT, bold=True),
            Text(card.text, width, 16),
            Text(f"◇ What the app plays: {ours.text}", width, 14, theme.RENOWN) if ours and played else None,
        ],
        1,
    )


def offer_paragraph(offer: Offer, width: float) -> Part:
    values = (task.rule.value for task in offer.tasks if task.rule and task.rule.id == offer.rule)
    return rule_paragraph(offer.rule, width, value=next(values, None), card=offer.card)


def _reward_text(reward: Reward) -> str:
    parts = [
        f"{number} {what}" for number, what in ((reward.source, "Source"), (reward.relic, "relic")) if number
    ]
    return listed([*parts, *(["a spire"] if reward.spire else [])])


def _figure_tiles(game: Game, piece: Piece, width: float) -> Part | None:
    side, figures = game.side(piece), list[tuple[str, str]]()
    if is_spire(game, piece):
        figures = [(str(stats.attack_stat(game, piece)), "Dice"), (str(stats.reach(game, piece)), "Range")]
        held, most = len(piece.upgrades), stats.capacity(game, piece)
        figures.append((f"{held}/{most}" if held <= most else str(held), "Upgrades"))
    elif game.is_unit(piece):
        full = stats.full_health(game, piece)
        figures = [(f"{piece.health}/{full}" if piece.health else str(full), "Health")]
        figures.append(("–" if side.attack is None else str(stats.attack_stat(game, piece)), "Attack"))
        figures += [(str(stats.movement(game, piece)), "Move"), (str(stats.reach(game, piece)), "Range")]
    elif health(game, piece):
        figures = [(str(health(game, piece)), "Health")]
    tiles = []
    for value, label in figures:
        tile = Box(share(width, max(len(figures), 3)), px(50), theme.RAISED)
        number = Text(
            value,
            tile.width,
            20,
            theme.HEALTH if label == "Health" else theme.TEXT,
            bold=True,
            align="center",
        )
        tile.centre(column([number, Text(label, tile.width, 12, theme.DIM, align="center")], 0))
        tiles.append(tile)
    return row(tiles) if tiles else None


def _terrain_text(allowed: frozenset[str]) -> str:
    if allowed == {"path"}:
        return "path only"
    ground = [terrain for terrain in TERRAINS if terrain in allowed]
    return f"up to {ground[-1]}" if allowed == stats.ALLOWANCE[ground[-1]] else listed(ground)


def _facts(game: Game, piece: Piece) -> list[str]:
    side, facts = game.side(piece), []
    if piece.upgrades:
        signs = (f"{theme.UPGRADE.get(u, (None, '◆'))[1]} {upgrade_name(game, u)}" for u in piece.upgrades)
        facts.append(f"Upgrades{', top first' if is_spire(game, piece) else ''}: {', '.join(signs)}")
    if game.is_unit(piece):
        room = stats.capacity(game, piece)
        facts.append(f"Terrain: {_terrain_text(stats.terrains(game, piece))}")
        facts[-1] += f" · Capacity: {room}" if room else ""
    chip = game.chip(piece)
    if piece.zone == "barracks" and (cost := chip.basic.cost if side.cost is None else side.cost) is not None:
        facts.append(
            f"Printed cost: {cost} {'CP' if game.is_unit(piece) and chip.faction != 'market' else 'Source'}"
        )
    if side.reward != Reward():
        facts.append(f"Reward: {_reward_text(side.reward)}")
    for label, held in (("Beneath it, top first", piece.under), ("Carries", piece.gear)):
        if held:
            facts.append(f"{label}: {in_order(game.chip(game.piece(other)).name for other in held)}")
    marching = (
        piece.owner and game.is_unit(piece) and piece.zone in ("map", "stack") and not is_gate(game, piece)
    )
    if marching and (mark := mark_of(game, piece)):
        facts.append(f"Mark: {name(game, mark)}")
    if piece.idle:
        facts.append(f"Inactive: {piece.idle}")
    for stack in game.state.stacks:
        if piece.zone == "map" and game.stack_hex(stack) == piece.at:
            entries = (
                f"{n}. {entry_text(game, game.piece(unit))}" for n, unit in enumerate(stack.units, start=1)
            )
            facts.append("\n".join(["Waiting to deploy:", *entries]))
    return [
        *facts,
        *(line for rule in game.hooks(Hooks.remarks, piece) for line in rule.remarks(game, piece)),
    ]


def chip_card(game: Game, piece: Piece, width: float) -> Part:
    if piece.back:
        known = piece.chip != "unknown-landmark"
        words = (
            f"You have seen it: {game.chip(piece).name}." if known else "Explore it with an adjacent unit."
        )
        face = chip_card(game, game.sample(piece.chip, ""), width) if known else None
        return column([Text(words, width, 15, theme.DIM), face])
    if is_spire(game, piece) and piece.zone != "map":  # as it would be constructed now
        piece = replace(piece, upgrades=starting_upgrades(game, piece))
    chip, plays_as = game.chip(piece), kind_of(game, piece)
    kind = f"{'merc ' if chip.faction == 'market' else ''}{_KINDS.get(plays_as, plays_as)}"
    about = [
        faction_name(game, piece.owner) if piece.owner else "",
        kind,
        piece.tag and f"{piece.tag.title()} stack",
    ]
    about.append("promoted ★" if piece.promoted else "")
    parts: list[Part | None] = [
        Text(capital(" · ".join(filter(None, about))), width, 14, theme.faction_colour(piece.owner))
    ]
    parts += [_figure_tiles(game, piece, width), *(Text(fact, width, 14) for fact in _facts(game, piece))]
    in_force = {rule.id for rule in game.rules(piece)}
    for printed in dict.fromkeys((*game.printed_talents(piece), *game.granted_talents(piece))):
        talent, value = parse_talent(printed)
        title = printed + " · ignored now" * ((talent, False) in RULES and talent not in in_force)
        parts.append(rule_paragraph(talent, width, title=title, value=value, ai=game.is_ai(piece.owner)))
    if is_stand_in(chip):
        ours = "These figures are" if chip.origin == "stand-in" else "The numbers in its talents are"
        parts.append(Text(f"◇ {ours} stand-ins, not the printed ones.", width, 13, theme.RENOWN))
    return column(parts, width=width)


def sample_card(game: Game, chip: str, owner: str, promoted: bool, width: float) -> Part:
    """The card of a chip that is not in play."""
    figures = game.kit.chips[chip]
    owner = "" if figures.faction == "landmark" else owner
    piece = Piece(
        f"card {owner} {chip} {promoted}",
        chip,
        owner,
        promoted=promoted,
        upgrades=list(figures.basic.upgrades),
    )
    return chip_card(game, piece, width)
