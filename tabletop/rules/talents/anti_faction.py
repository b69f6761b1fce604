"""Mercs that will not fight for one faction."""

from tabletop.engine.game import Game
from tabletop.engine.hooks import Act
from tabletop.engine.rule import Rule, Talent
from tabletop.engine.state import Phase, Piece
from tabletop.engine.tasks import task
from tabletop.rules.economy.market import MARKET, stock, take_from
from tabletop.rules.pieces.zones import put_away, refresh
from tabletop.rules.wording import faction_name


class Grudge(Talent, abstract=True):
    against = ""

    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        refuses = act == "select" and piece.owner == self.against
        return f"It will not fight for the {faction_name(game, self.against)}." if refuses else None


class AntiBrawnen(Grudge, name="Anti-Brawnen"):
    against = "brawnen"


class AntiHeirs(Grudge, name="Anti-Heirs"):
    against = "heirs"


class UnwillingMercs(Rule, always=True):
    """The AI form (AI-MKT-4). It is a rule of its own, as a unit in a stack has no talents to react with."""

    def phase_ended(self, game: Game, phase: Phase) -> None:
        if phase == "prep":
            game.then(replace_unwilling_merc())


@task
def replace_unwilling_merc(game: Game) -> None:
    """Replace a merc that refuses the AI faction whose stack it is in."""
    tops = (game.piece(top) for stack in game.state.stacks if game.is_ai(stack.owner) for top in stack.units)
    for top in tops:
        for merc in (top, *map(game.piece, top.under)):
            grudges = (t for t in game.rules(merc) if isinstance(t, Grudge) and t.against == merc.owner)
            if grudge := next(grudges, None):
                _replace(game, top, merc, grudge)
                game.then(replace_unwilling_merc())
                return


def _replace(game: Game, top: Piece, merc: Piece, grudge: Grudge) -> None:
    bag = [chip for chip in stock(game, MARKET) if game.kit.chips[chip].kind == "minion"]
    # One that would refuse in its turn is passed over, so that a reshuffle cannot go on for ever.
    bag = [chip for chip in bag if not game.has(game.sample(chip, merc.owner), type(grudge))]
    drawn = game.draw("stand-in-merc", merc.owner, "Top minion of the market stack?", bag) if bag else ""
    game.say("{:chip} refuses to deploy", merc, piece=top, rule=grudge.id)
    if drawn:
        take_from(game, MARKET, drawn)
        recruit = game.create(drawn, merc.owner, zone="under", tag=merc.tag)
        if merc is top and (stack := game.stack_of(top)):
            game.enstack(recruit, stack.gate, stack.at, stack.units.index(top.id))
            game.update(recruit, under=top.under)
            game.update(top, under=[])
            refresh(game, recruit)
        else:
            game.update(top, under=[recruit.id if other == merc.id else other for other in top.under])
    game.update(top, under=[other for other in top.under if other != merc.id])
    put_away(game, merc)
