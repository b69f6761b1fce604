"""What a person tells the planner to go for. Saves keep it."""

from msgspec import Struct


class Orders(Struct, frozen=True):
    objective: int = 0  # the book's number
    mark: str = ""  # a piece
