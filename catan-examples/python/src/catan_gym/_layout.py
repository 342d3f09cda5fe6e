"""What the numbers in observations and masks mean."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from catan_gym._jvm import java

Sort = Literal["corner", "side", "hex"]


@dataclass(frozen=True)
class Feature:
    """A named array within an observation."""

    name: str
    offset: int
    labels: tuple[tuple[str, ...], ...] = field(repr=False)
    """The labels along each dimension. The viewer is "+0", and the next player "+1"."""

    @cached_property
    def shape(self) -> tuple[int, ...]:
        return tuple(map(len, self.labels))

    def of(self, observations: NDArray[np.float32]) -> NDArray[np.float32]:
        """Returns this feature's part of one observation or of a batch, without copying it."""
        cells = observations[..., self.offset : self.offset + math.prod(self.shape)]
        return cells.reshape(observations.shape[:-1] + self.shape)


class Layout:
    """The features, actions and places of one configuration's games."""

    def __init__(self, config: Any, environment: Any) -> None:
        self._config = config
        self._actions = environment.actionIndex()
        board = java("io.github.catanengine.GameState").start(config).board()
        self._places = java("io.github.catanengine.PlaceIndex").of(board)
        self.features = {
            str(feature.name()): Feature(
                str(feature.name()),
                int(feature.offset()),
                tuple(tuple(map(str, labels)) for labels in feature.labels()),
            )
            for feature in environment.observationIndex().features()
        }
        """The features by name, in the order of their cells."""

    @cached_property
    def actions(self) -> tuple[str, ...]:
        """Each action in the words of a record, such as "settle c3.N" or "accept +1"."""
        players = list(self._config.players())
        seats = {str(player): f"+{seat}" for seat, player in enumerate(players)}
        record = java("io.github.catanengine.record.GameRecord")
        lines = (
            str(record.line(self._config, self._actions.action(players[0], number)))
            for number in range(self._actions.size())
        )
        return tuple(" ".join(seats.get(word, word) for word in line.split()[1:]) for line in lines)

    def places(self, sort: Sort) -> tuple[str, ...]:
        """Returns the names of the corners, sides or hexes, by number."""
        return tuple(map(str, self._places.places(_class_of(sort))))

    def adjacency(self, rows: Sort, columns: Sort) -> NDArray[np.bool_]:
        """Returns the matrix of which places of one sort touch which of another, or of the same."""
        matrix = np.zeros((len(self.places(rows)), len(self.places(columns))), dtype=np.bool_)
        for row, touched in enumerate(self._places.adjacency(_class_of(rows), _class_of(columns))):
            matrix[row, list(touched)] = True
        return matrix


def _class_of(sort: Sort) -> Any:
    if sort not in ("corner", "side", "hex"):
        raise ValueError(f"a sort of place is 'corner', 'side' or 'hex', not {sort!r}")
    return java(f"io.github.catanengine.board.{sort.capitalize()}").class_
