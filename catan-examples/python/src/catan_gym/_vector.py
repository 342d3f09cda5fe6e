"""Many games in one call."""

from typing import Any, TypeVar, Unpack

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from catan_gym._games import Games, Rules

T = TypeVar("T", bound=np.generic)


class CatanVectorEnv(VectorEnv[NDArray[np.float32], ArrayLike, NDArray[Any]]):
    """Games like CatanEnv's, which one call into Java steps on the caller's thread.

    The step after a game's end ignores its action, and returns the start of the next game. With
    `copy=False` the results are the shared buffers themselves, which the next step overwrites.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(self, num_envs: int = 1, copy: bool = True, **rules: Unpack[Rules]) -> None:
        self._games = Games(num_envs, rules)
        self._copy = copy
        self.num_envs = num_envs
        self.layout = self._games.layout
        self.single_observation_space = self._games.observation_space
        self.single_action_space = self._games.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.float32], dict[str, Any]]:
        if options:
            raise ValueError(f"reset takes no options, and deals all games: {', '.join(options)}")
        super().reset(seed=seed)
        self._games.reset(self.np_random)
        return self._result(self._games.observations), self._infos()

    def step(
        self, actions: ArrayLike
    ) -> tuple[
        NDArray[np.float32],
        NDArray[np.float32],
        NDArray[np.bool_],
        NDArray[np.bool_],
        dict[str, Any],
    ]:
        games = self._games
        games.step(actions)
        return (
            self._result(games.observations),
            self._result(games.rewards),
            self._result(games.terminated),
            self._result(games.truncated),
            self._infos(),
        )

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns which actions are legal now, with a row for each game. No row is empty."""
        return self._result(self._games.masks)

    def close_extras(self, **kwargs: Any) -> None:
        # Gymnasium also closes an environment whose __init__ has failed.
        if hasattr(self, "_games"):
            self._games.close()

    def _result(self, shared: NDArray[T]) -> NDArray[T]:
        return shared.copy() if self._copy else shared

    def _infos(self) -> dict[str, Any]:
        """Gymnasium has `_key` say which games have a value for `key`."""
        infos = {key: self._result(rows) for key, rows in self._games.infos.items()}
        return infos | {f"_{key}": np.ones(self.num_envs, dtype=np.bool_) for key in infos}
