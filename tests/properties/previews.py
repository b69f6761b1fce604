"""What a preview calls impossible or certain has to be so when the answer is really given."""

from tabletop.advice.dangers import dangers, moves_after
from tabletop.advice.odds import chance_to_defeat
from tabletop.advice.proposal import is_searched
from tabletop.bots.stopping import answer_until
from tabletop.engine.effects import Fall
from tabletop.engine.prompts import Question
from tabletop.rules.pieces.kinds import health
from tests.properties.broken import require


def check_preview(game, key):
    """Returns how many claims about this answer were tried."""
    prompt = game.prompt
    option = next((option for option in prompt.legal() if option.key == key), None)
    pending = {task.name for task in game.state.agenda}
    if option and prompt.question == Question.MOVE and "spires_fire" in pending:
        claims, since = {danger.unit: danger.falls for danger in dangers(game, key) or ()}, "spires_fire"
    elif option and option.verb == "attack" and game.state.agenda[-1].name == "attack_step":
        target = game.piece(option.subject)
        claims, since = {target.id: chance_to_defeat(game, game.piece(option.piece), target)}, "attack"
    else:
        return 0
    claims = {piece: chance for piece, chance in claims.items() if chance in (0, 1)}
    if not claims:
        return 0
    after, fallen = _play_out(game, key, since)
    for piece, chance in claims.items():
        left = after.find(piece)
        gone = left is None or left.zone != "map" or (after.chip(left).gate and not health(after, left))
        require(chance or piece not in fallen, "a unit falls though it cannot", piece)
        require(not chance or gone or piece in fallen, "a unit stands though it is sure to fall", piece)
    return len(claims)


def _play_out(game, key, since):
    """The real turn, up to its Attack step. Gives the pieces that fall once the task `since` has come up."""
    twin, earlier = game.copy(), []
    moves = moves_after(game, key) if since == "spires_fire" else []  # the preview assumes the proposed ones

    def fallen():
        effects = (effect for step in twin.journal.steps for effect in step.effects)
        return {effect.piece for effect in effects if isinstance(effect, Fall)}

    def stops(task):
        if task.name == since and not earlier:
            earlier.append(fallen())
            return False
        return bool(earlier) and task.name in ("attack_step", "after_turn")

    answer_until(twin, key, stops)
    while prompt := twin.prompt:
        if prompt.kind in ("roll", "draw"):
            key = twin.chance()
        elif moves and not earlier and is_searched(twin, prompt):
            key = moves.pop(0)
        else:
            key = prompt.default or prompt.legal()[0].key
        answer_until(twin, key, stops)
    return twin, fallen() - earlier[0] if earlier else set()
