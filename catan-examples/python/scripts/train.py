"""Learns to beat three random players, by policy gradient on a linear policy, in NumPy alone."""

import argparse
import time

import numpy as np
from numpy.typing import NDArray

from catan_gym import CatanVectorEnv, Layout

Floats = NDArray[np.float32]
Integers = NDArray[np.intp]

GAMES, HORIZON, DISCOUNT, RATE = 256, 128, 0.98, 0.05


class Policy:
    """Scores an action by the cards in hand, and a settlement or city also by its corner's pips."""

    def __init__(self, layout: Layout) -> None:
        self.features = layout.features
        self.touches = layout.adjacency("hex", "corner").astype(np.float32)
        verbs = np.array([action.split()[0] for action in layout.actions])
        self.buildings = np.stack([np.flatnonzero(verbs == verb) for verb in ("settle", "city")])
        # Actions that differ only in their place share their weights.
        placed = np.isin(verbs, ["road", "settle", "city", "robber"])
        names, self.kinds = np.unique(np.where(placed, verbs, layout.actions), return_inverse=True)
        self.weights = np.zeros((len(names), 22), dtype=np.float32)

    def inputs(self, observations: Floats, games: Integers, actions: Integers) -> Floats:
        """Returns a row for each of some games' actions."""
        hand = self.features["hand"].of(observations)[:, 0]
        at_least = (hand[:, :, None] >= np.arange(1, 5)).reshape(len(hand), -1)
        pips = np.zeros((len(hand), len(self.kinds)), dtype=np.float32)
        pips[:, self.buildings] = (self.features["pips"].of(observations) @ self.touches)[:, None]
        columns = [at_least[games], pips[games, actions] / 3, np.ones(len(games))]
        return np.column_stack(columns).astype(np.float32)

    def act(self, env: CatanVectorEnv, observations: Floats) -> tuple[Integers, Floats]:
        """Samples an action for each game, and returns the gradients of their log probabilities."""
        games, actions = np.nonzero(env.action_masks())
        firsts = np.searchsorted(games, np.arange(env.num_envs))
        inputs = self.inputs(observations, games, actions)
        scores = (inputs * self.weights[self.kinds[actions]]).sum(axis=1)
        odds = np.exp(scores - np.maximum.reduceat(scores, firsts)[games])
        odds /= np.add.reduceat(odds, firsts)[games]
        noisy = scores + env.np_random.gumbel(size=len(scores))
        chosen = noisy == np.maximum.reduceat(noisy, firsts)[games]
        gradients = np.zeros((env.num_envs, *self.weights.shape), dtype=np.float32)
        np.add.at(gradients, (games, self.kinds[actions]), (chosen - odds)[:, None] * inputs)
        return actions[chosen], gradients


def train(policy: Policy, env: CatanVectorEnv, updates: int) -> None:
    """Credits each point gained to the recent actions, through a trace of their gradients."""
    observations, _ = env.reset(seed=1)
    points = env.layout.features["own-points"]
    traces = np.zeros((env.num_envs, *policy.weights.shape), dtype=np.float32)
    squares = np.zeros_like(policy.weights)
    for _ in range(updates):
        ascent = np.zeros_like(policy.weights)
        for _ in range(HORIZON):
            actions, gradients = policy.act(env, observations)
            before = points.of(observations)
            observations, _, terminated, truncated, _ = env.step(actions)
            gained = np.maximum(points.of(observations) - before, 0)
            traces = DISCOUNT * traces + gradients
            ascent += np.tensordot(gained - gained.mean(), traces, axes=1)
            traces[terminated | truncated] = 0
        squares = 0.9 * squares + 0.1 * ascent**2
        policy.weights += RATE * ascent / (np.sqrt(squares) + 1e-6)


def win_rate(policy: Policy, env: CatanVectorEnv) -> float:
    """Plays one new game in each slot to its end. A truncated game is not won."""
    observations, _ = env.reset(seed=2)
    won, ended = np.zeros((2, env.num_envs), dtype=np.bool_)
    while not ended.all():
        observations, rewards, terminated, truncated, _ = env.step(policy.act(env, observations)[0])
        won |= (rewards > 0) & ~ended
        ended |= terminated | truncated
    return float(won.mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=50)
    parser.add_argument("--test-games", type=int, default=1000)
    args = parser.parse_args()

    env, test = CatanVectorEnv(GAMES), CatanVectorEnv(args.test_games)
    policy = Policy(env.layout)
    print(f"Untrained, it wins {win_rate(policy, test):.1%} of {test.num_envs} games.")
    start = time.process_time()
    train(policy, env, args.updates)
    print(f"{args.updates * HORIZON * GAMES:,} steps took {time.process_time() - start:.0f} CPU-s.")
    print(f"Trained, it wins {win_rate(policy, test):.1%} of {test.num_envs} games.")


if __name__ == "__main__":
    main()
