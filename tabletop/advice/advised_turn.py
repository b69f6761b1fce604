"""Plays a person's turn of a position as the app would propose it."""

from content.reading import Document
from tabletop.advice.best_turn import propose
from tabletop.advice.proposal import usual_answer
from tabletop.positions.load import position_game
from tabletop.positions.report import account_of, table_of
from tabletop.positions.resolve import Resolution, Used, read_dice
from tabletop.positions.schema import Position
from tabletop.rules.flow.turn import take_turn


def advise(document: Document[Position]) -> Resolution:
    """The position's dice are read only as each is rolled, so no proposal knows them."""
    game, faction = position_game(document), document.value.turn
    if game.is_ai(faction):
        raise document.error(("turn",), f"`{faction}` is an AI, whose turn needs no advice: use `resolve`")
    game.exhaustive = False  # set up as for `resolve`, but asked as in the app
    start, reasons = table_of(game), list[str]()
    used: Used = ()
    game.then(take_turn(faction))
    game.run()
    while prompt := game.prompt:
        if prompt.kind == "roll":
            result, used = read_dice(document, prompt, used)
            game.answer(prompt.id, result)
        elif proposal := propose(game):
            reasons.append(proposal.why)
            for key in proposal.keys:
                game.answer((game.prompt or prompt).id, key)
        else:
            game.answer(prompt.id, game.chance() if prompt.kind == "draw" else usual_answer(prompt))
    outcome = {
        **table_of(game),
        **account_of(game, game.journal.drain()),
        "why": list(dict.fromkeys(reasons)),
    }
    return Resolution(start, [outcome], False)
