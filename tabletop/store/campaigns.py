"""Campaigns, and the ledger of their wins."""

from collections.abc import Iterable

import msgspec
from msgspec import Struct, msgpack
from msgspec.structs import replace

from tabletop.scenarios.campaign import Campaign, OtherBoxes, Terms, Win
from tabletop.store.box import advantage_prices
from tabletop.store.database import Database, StoreError, Transaction


class Attempt(Struct, frozen=True):
    """A game's place in a campaign."""

    campaign: Campaign
    terms: Terms


def campaigns(database: Database) -> list[Campaign]:
    """The most recently played first."""
    rows = database.rows("SELECT id FROM campaigns ORDER BY played DESC")
    return [load_campaign(database, campaign) for (campaign,) in rows]


def load_campaign(database: Database, campaign: int) -> Campaign:
    rows = database.rows("SELECT series, number, other_boxes FROM campaigns WHERE id = ?", campaign)
    if not rows:
        raise StoreError(f"There is no campaign {campaign}.")
    series, number, other_boxes = rows[0]
    query = "SELECT id, win FROM renown WHERE campaign = ? AND NOT undone ORDER BY picked DESC"
    ledger = database.rows(query, campaign)
    try:
        wins = tuple(replace(msgpack.decode(win, type=Win), id=line) for line, win in ledger)
        boxes = msgpack.decode(other_boxes, type=OtherBoxes)
        return Campaign(series, campaign, number, wins, boxes, advantage_prices(database))
    except msgspec.DecodeError as error:
        raise StoreError(f"Campaign {campaign} is damaged: {error}.") from error


def attempt_of(database: Database, game: int) -> Attempt | None:
    rows = database.rows("SELECT campaign, terms FROM games WHERE id = ? AND campaign IS NOT NULL", game)
    if not rows:
        return None
    return Attempt(load_campaign(database, rows[0][0]), msgpack.decode(rows[0][1], type=Terms))


def enter_wins(database: Database, campaign: Campaign, wins: Iterable[Win]) -> int:
    """Records chapters that were played without the app. Returns the campaign's id."""
    with database.transaction() as db:
        saved = saved_id(db, campaign)
        for win in wins:
            query = "DELETE FROM renown WHERE campaign = ? AND scenario = ? AND game IS NULL"
            db.execute(query, (saved, win.scenario))
            write_win(db, saved, win)
        touch(db, saved)
    return saved


def pick_win(database: Database, win: Win) -> None:
    """Makes it the one that counts for its chapter."""
    with database.transaction() as db:
        db.execute("UPDATE renown SET picked = (SELECT max(picked) + 1 FROM renown) WHERE id = ?", (win.id,))


def set_other_boxes(database: Database, campaign: Campaign, other_boxes: OtherBoxes) -> int:
    """Returns the campaign's id."""
    with database.transaction() as db:
        saved = saved_id(db, campaign)
        db.execute("UPDATE campaigns SET other_boxes = ? WHERE id = ?", (msgpack.encode(other_boxes), saved))
    return saved


def delete_campaign(database: Database, campaign: int) -> None:
    """Its games and renown go with it."""
    database.delete("DELETE FROM campaigns WHERE id = ?", campaign)


def best_renown(database: Database) -> dict[str, int]:
    return dict(database.rows("SELECT scenario, max(earned) FROM renown WHERE NOT undone GROUP BY scenario"))


# These take part in a caller's transaction.


def saved_id(db: Transaction, campaign: Campaign) -> int:
    """A new campaign is saved only when it first has something to keep."""
    if campaign.id:
        return campaign.id
    query = """INSERT INTO campaigns (series, number, other_boxes)
        SELECT :series, coalesce(max(number), 0) + 1, :boxes FROM campaigns WHERE series = :series"""
    values = {"series": campaign.series, "boxes": msgpack.encode(campaign.other_boxes)}
    return db.execute(query, values).lastrowid or 0


def touch(db: Transaction, campaign: int) -> None:
    query = "UPDATE campaigns SET played = (SELECT max(played) + 1 FROM campaigns) WHERE id = ?"
    db.execute(query, (campaign,))


def write_win(db: Transaction, campaign: int, win: Win) -> None:
    query = """INSERT INTO renown (game, campaign, scenario, earned, win, picked)
        SELECT ?, ?, ?, ?, ?, coalesce(max(picked), 0) + 1 FROM renown"""
    db.execute(query, (win.game, campaign, win.scenario, win.earned, msgpack.encode(win)))


def write_game_win(db: Transaction, campaign: int, win: Win, *, anew: bool) -> None:
    """A game that is won `anew` counts before earlier wins. One that is returned to keeps its place."""
    if anew:
        db.execute("DELETE FROM renown WHERE game = ? AND undone", (win.game,))
    query = "UPDATE renown SET earned = ?, win = ?, undone = 0 WHERE game = ?"
    if not db.execute(query, (win.earned, msgpack.encode(win), win.game)).rowcount:
        write_win(db, campaign, win)
