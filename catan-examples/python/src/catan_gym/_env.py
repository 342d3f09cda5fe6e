"""One game at a time."""

from typing import Any, Unpack

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from catan_gym._games import Games, Rules


class CatanEnv(gymnasium.Env[NDArray[np.float32], np.int64 | int]):
    """A game in which each step is one action of the learner's, after which the bots play.

    The reward is 0 until somebody wins. It is then 1 if the player who took the step is a winner,
    and otherwise -1.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(self, render_mode: str | None = None, **rules: Unpack[Rules]) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f"the only render mode is 'ansi', not {render_mode!r}")
        self._games = Games(1, rules)
        self._playing = False
        self.render_mode = render_mode
        self.layout = self._games.layout
        self.observation_space = self._games.observation_space
        self.action_space = self._games.action_space

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.float32], dict[str, Any]]:
        super().reset(seed=seed)
        self._games.reset(self.np_random)
        self._playing = True
        return self._games.observations[0].copy(), self._info()

    def step(
        self, action: np.int64 | int
    ) -> tuple[NDArray[np.float32], float, bool, bool, dict[str, Any]]:
        if not self._playing:
            raise ResetNeeded("there is no game to play: call reset()")
        games = self._games
        games.step(np.array([action]))
        terminated, truncated = bool(games.terminated[0]), bool(games.truncated[0])
        self._playing = not (terminated or truncated)
        reward = float(games.rewards[0])
        return games.observations[0].copy(), reward, terminated, truncated, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns which actions are legal now."""
        mask: NDArray[np.bool_] = self._games.masks[0].copy()
        return mask

    def render(self) -> Any:
        """Returns the board as text, as the learner sees it, if the render mode is "ansi"."""
        return self._games.picture(0) if self.render_mode else None

    def close(self) -> None:
        """Ends the opponents that are programs."""
        self._games.close()

    def _info(self) -> dict[str, Any]:
        return {key: rows[0].copy() for key, rows in self._games.infos.items()}
