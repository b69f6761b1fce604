"""The Uprising, co-op chapter 6: Count Me Out … In. Londil's army is in `uprising_6_followers.py`."""

from collections.abc import Iterable

from msgspec.structs import replace

from content.figures import Reward
from tabletop.engine.events import Defeat, Move, Progress, worn_down
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.hooks import Act
from tabletop.engine.prompts import Offer
from tabletop.engine.rule import Rule
from tabletop.engine.state import Piece, count
from tabletop.engine.tasks import AnyPiece, task
from tabletop.rules.combat.damage import GATE_HEALTH
from tabletop.rules.flow.ending import end_scenario
from tabletop.rules.movement.execute import before_move, finish_move
from tabletop.rules.movement.routes import nearest_empty
from tabletop.rules.pieces.items import can_pick_up, pick_up
from tabletop.rules.pieces.kinds import adjacent, is_hero
from tabletop.rules.pieces.zones import item_of, lift, refresh, strip_bare
from tabletop.rules.terrain.landmarks import ANY_BACK, face_down
from tabletop.rules.wording import hex_options
from tabletop.scenarios.chapters.uprising_coop import UPRISING, SeededLandmarks, gate_note

LONDIL, BODY, GEYSER, TRAXXYR = "londil", "face-down-londil", "source-geyser", "ancient-traxxyr"
LONDIL_FELL, TRAXXYR_SLAIN = "londil-fell", "traxxyr-slain"
CARRIED = "carried"  # on the face-down chip, once a hero has held it
_DROPPED = "turn.dropped-londil"  # on the hero


def lying(game: Game, chip: str) -> Piece | None:
    """The chip, if it is on the map and is not a face-down landmark."""
    return next((piece for piece in game.on_map() if piece.chip == chip and not piece.back), None)


def body_at_geyser(game: Game) -> Piece | None:
    body, geyser = lying(game, BODY), lying(game, GEYSER)
    return body if body and geyser and adjacent(body, geyser) else None


def _empty_beside(game: Game, hero: Piece) -> list[Hex]:
    return [at for at in game.board.beside(hero.at) if not game.occupant(at)]


class LondilsFate(Rule, name="Londil’s Fate"):
    def permits(self, game: Game, piece: Piece, act: Act) -> bool:
        return act == "be-carried" and piece.chip == BODY

    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        if piece.chip == BODY and act == "be-picked-up":
            return "A hero has to end its move beside him."
        if piece.chip != LONDIL:
            return None
        if game.is_ai(piece.owner) and act in ("move", "be-moved", "be-displaced"):
            return "Londil does not move while he is the AI’s."
        return "Londil does not count towards the hero limit." if act == "fill-hero-limit" else None

    def modify_reward(self, game: Game, victim: Piece, defeat: Defeat, reward: Reward) -> Reward:
        return replace(reward, source=0) if victim.chip == LONDIL else reward

    def instead_of_leaving(self, game: Game, victim: Piece, defeat: Defeat) -> bool:
        if victim.chip != LONDIL:
            return False
        lift(game, victim)
        strip_bare(game, victim)
        at = nearest_empty(game, defeat.at)[0]
        game.create(BODY, zone="map", at=at)
        game.note(game.state, LONDIL_FELL)
        game.also("Londil stays on the map, face down", rule=self.id)
        return True

    def move_offers(self, game: Game, unit: Piece, moved: bool) -> Iterable[Offer]:
        if unit.zone != "map" or not is_hero(game, unit):
            return
        body, held, stay = lying(game, BODY), item_of(game, unit), "" if moved else ">stay"
        if held and held.chip == BODY and _empty_beside(game, unit):
            yield self.offer("Drop Londil" if moved else "Stay and drop Londil", unit.id + stay, at=unit.at)
        elif body and can_pick_up(game, unit, body) and not count(unit, _DROPPED):
            yield self.offer(
                "Pick up Londil" if moved else "Stay and pick up Londil", unit.id + stay, at=body.at
            )

    def use(self, game: Game, choice: str) -> None:
        hero_id, _, stays = choice.partition(">")
        hero = game.piece(hero_id)
        if stays:
            game.then(*before_move(game, hero), finish_move(hero, Move((hero.at,))))
        game.then(drop_londil(hero) if item_of(game, hero) else pick_up_londil(hero))

    def round_started(self, game: Game) -> None:
        if not (body := body_at_geyser(game)):
            return
        lay_at = body.at
        game.delete(body)
        fallen = (
            piece for piece in game.state.pieces.values() if piece.chip == LONDIL and piece.zone == "aside"
        )
        londil = next(fallen, None) or game.create(LONDIL)
        game.update(londil, owner=UPRISING)
        game.relocate(londil, "map", nearest_empty(game, lay_at)[0])  # a unit may be standing on him
        refresh(game, londil)
        game.say("Londil rises", piece=londil)
        game.detail("He joins The Uprising")


@task
def pick_up_londil(game: Game, hero: Piece) -> None:
    """Pick up face-down Londil."""
    if (body := lying(game, BODY)) and can_pick_up(game, hero, body):
        pick_up(game, hero, body)
        game.note(body, CARRIED)


@task
def drop_londil(game: Game, hero: Piece) -> None:
    """Drop face-down Londil."""
    body, hexes = item_of(game, hero), hex_options(_empty_beside(game, hero))
    if body and hexes:
        at = game.choose("put-down", hero.owner, "Drop Londil where?", hexes, piece=hero, propose=False)
        game.say("{} drops Londil", hero, path=(hero.at, at))
        game.update(hero, gear=[gear for gear in hero.gear if gear != body.id])
        game.relocate(body, "map", at)
        game.note(hero, _DROPPED)


class HiddenGeyser(SeededLandmarks):
    seeded = GEYSER

    def game_started(self, game: Game) -> None:
        self.deal_from_stack(game, "wells", [mark for mark in face_down(game) if mark.back == ANY_BACK], 10)


class CountMeOutIn(Rule, name="Count Me Out … In"):
    def before_market_stack(self, game: Game) -> None:
        for side in game.people():
            carried = int(game.state.notes.get(gate_note(side), GATE_HEALTH))
            health = min(max(carried, 1), GATE_HEALTH)  # at 0 the last chapter was lost
            if health != game.faction(side).gate_health:
                game.update(game.faction(side), gate_health=health)
                game.say("{:whose} gate starts at ♥{}", side, health)
                game.detail("As the last chapter left it")

    def silences(self, game: Game, piece: Piece, talent: str) -> bool:
        return talent == "prowl"

    def after_defeat(self, game: Game, victim: AnyPiece, defeat: Defeat) -> None:
        victor = game.find(defeat.victor)
        if victim.chip == "netorut":
            game.then(end_scenario("Netorut has been defeated.", lost=True))
        elif victim.chip == TRAXXYR and victor and victor.chip == LONDIL and defeat.faction == UPRISING:
            game.note(game.state, TRAXXYR_SLAIN)
            game.then(end_scenario("Londil has slain the ancient traxxyr."))

    def progress(self, game: Game) -> list[Progress]:
        londil, fell, body = lying(game, LONDIL), bool(count(game.state, LONDIL_FELL)), body_at_geyser(game)
        dropped, slain = bool(body and count(body, CARRIED)), bool(count(game.state, TRAXXYR_SLAIN))
        geyser = "geyser found" if lying(game, GEYSER) else "no geyser in sight"
        ours = "Londil is yours" if londil and londil.owner == UPRISING else "Londil is not yours"
        hurt = worn_down(londil.health, game.side(londil).health or 1) if londil else 0
        return [
            Progress(
                fell, "defeated" if fell else f"Londil has ♥{londil.health if londil else 0}", share=hurt
            ),
            Progress(dropped, "dropped" if dropped else geyser),
            Progress(slain, "slain" if slain else ours),
        ]
