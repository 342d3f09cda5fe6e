"""Measures the vector environment's steps a second, with their observations and masks.

Each step is one action of the learner's. The times include the opponents' moves, the dealing of
new games, and NumPy's choice of a random legal action from each mask.
"""

import argparse
import statistics
import time

import numpy as np
from numpy.typing import NDArray

from catan_gym import SELF, CatanVectorEnv


def random_legal(masks: NDArray[np.bool_], random: np.random.Generator) -> NDArray[np.intp]:
    """Picks uniformly in each row."""
    games, actions = np.divmod(np.flatnonzero(masks), masks.shape[1])
    counts = np.bincount(games)
    return actions[counts.cumsum() - counts + random.integers(counts)]


def measure(env: CatanVectorEnv, seconds: float) -> tuple[float, float]:
    """Returns the steps a second by the CPU time of the whole process, and by the clock."""
    steps, ended = 0, 0
    cpu, wall = time.process_time(), time.perf_counter()
    while time.process_time() - cpu < seconds:
        _, _, terminated, truncated, _ = env.step(random_legal(env.action_masks(), env.np_random))
        steps += env.num_envs - ended  # A step that only deals a game does not count.
        ended = int(np.count_nonzero(terminated | truncated))
    return steps / (time.process_time() - cpu), steps / (time.perf_counter() - wall)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=128, help="how many are stepped in a call")
    parser.add_argument("--seconds", type=float, default=1, help="the CPU time of each round")
    parser.add_argument("--variant", action="append", default=[])
    args = parser.parse_args()

    envs = {
        f"{opponent}, copy={copy}": CatanVectorEnv(
            args.games, copy, opponents=[opponent] * 3, variants=args.variant
        )
        for opponent in ("random", SELF)
        for copy in (True, False)
    }
    for env in envs.values():
        env.reset(seed=1)
        measure(env, 3 * args.seconds)  # The JVM compiles meanwhile.
    rounds = [[measure(env, args.seconds) for env in envs.values()] for _ in range(5)]

    print(f"{'median steps a second':24}{'CPU time':>10}{'wall':>10}")
    for name, rates in zip(envs, zip(*rounds, strict=True), strict=True):
        cpu, wall = map(statistics.median, zip(*rates, strict=True))
        print(f"{name:24}{cpu:10,.0f}{wall:10,.0f}")


if __name__ == "__main__":
    main()
