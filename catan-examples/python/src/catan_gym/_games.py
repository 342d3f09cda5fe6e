"""The Java environment, and its buffers as arrays. Both Gymnasium environments are made of this."""

import os
from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from catan_gym._jvm import calling_java, is_running, java
from catan_gym._layout import Layout

SELF = "self"
"""The opponent that is the learner again."""


class Rules(TypedDict, total=False):
    """The keyword arguments that both environments take. The first five are as in `./catan`."""

    opponents: Sequence[str]
    """Clockwise from the learner: bots, as "mcts iterations=50", or SELF. By default 3 "random"."""
    variants: Sequence[str]
    """Each with its settings, as "seafarers scenario=cloth"."""
    options: Mapping[str, str | int]
    """The options of the rules, as {"victory-points": 8}."""
    board: str | os.PathLike[str]
    """By default "variable", or else "random", "beginner" or the file of a record."""
    plugins: Sequence[str | os.PathLike[str]]
    """Jars or folders with more variants and bots."""
    max_turns: int
    """After how many turns a game is truncated. By default 1000."""
    strict: bool
    """Whether an action that is not legal raises ValueError. By default it is ignored."""


class Games:
    """Each reset and step overwrites the arrays, which have a row for each game."""

    def __init__(self, count: int, rules: Rules) -> None:
        _check(rules)
        with calling_java():
            terms = java("io.github.catanengine.examples.cli.EnvironmentOptions").parse(
                _command_line(rules),
                list(rules.get("opponents", ["random"] * 3)),
                rules.get("max_turns", 1000),
            )
            environment = java("io.github.catanengine.examples.learning.Environment")
            self._java = environment(terms, count)
        self._strict = rules.get("strict", False)
        self.layout = Layout(terms.config(), self._java)

        buffers = self._java.buffers()
        self._actions: NDArray[np.int32] = np.asarray(buffers.actions())
        self.observations: NDArray[np.float32] = _rows(buffers.observations(), count)
        self.masks: NDArray[np.bool_] = _rows(buffers.masks(), count).view(np.bool_)
        self.rewards: NDArray[np.float32] = np.asarray(buffers.rewards())
        self.terminated: NDArray[np.bool_] = np.asarray(buffers.terminated()).view(np.bool_)
        self.truncated: NDArray[np.bool_] = np.asarray(buffers.truncated()).view(np.bool_)
        self.infos: dict[str, NDArray[Any]] = {
            "action_mask": self.masks,
            "seat": np.asarray(buffers.seats()),
            "winners": _rows(buffers.winners(), count).view(np.bool_),
            "ignored": np.asarray(buffers.ignored()).view(np.bool_),
        }

        # A cell holds any of Java's ints: a variant's counter has no other bound.
        self.observation_space = spaces.Box(
            -(2**31), 2**31, self.observations.shape[1:], np.float32
        )
        self.action_space: spaces.Discrete[np.int64] = spaces.Discrete(self.masks.shape[1])

    def reset(self, random: np.random.Generator) -> None:
        with calling_java():
            self._java.reset(int(random.integers(2**63)))

    def step(self, actions: ArrayLike) -> None:
        given = np.asarray(actions)
        if given.shape != self._actions.shape or given.dtype.kind not in "iu":
            raise ValueError(f"each of {len(self._actions)} games takes one integer, not {given!r}")
        self._actions[:] = given
        if (self._actions != given).any():
            raise ValueError(f"actions are from 0 to {self.masks.shape[1] - 1}, not {given!r}")
        with calling_java():
            self._java.step(self._strict)

    def close(self) -> None:
        if is_running():
            with calling_java():
                self._java.close()

    def picture(self, game: int) -> str:
        with calling_java():
            return str(java("io.github.catanengine.svg.BoardText").of(self._java.view(game)))


def _rows(buffer: Any, count: int) -> NDArray[Any]:
    return np.asarray(buffer).reshape(count, -1)


def _check(rules: Rules) -> None:
    for name, value in rules.items():
        if name not in Rules.__annotations__:
            raise TypeError(f"unknown argument {name!r}; valid: {', '.join(Rules.__annotations__)}")
        if name in ("opponents", "variants", "plugins") and isinstance(value, str | os.PathLike):
            raise TypeError(f"{name} takes a list, such as [{value!r}]")


def _command_line(rules: Rules) -> list[str]:
    # The seed settles only what a board's file leaves open, which is then the same in every run.
    return [
        "--seed=0",
        f"--board={os.fspath(rules.get('board', 'variable'))}",
        *(f"--variant={variant}" for variant in rules.get("variants", ())),
        *(f"--option={key}={value}" for key, value in rules.get("options", {}).items()),
        *(f"--plugin={os.fspath(plugin)}" for plugin in rules.get("plugins", ())),
    ]
