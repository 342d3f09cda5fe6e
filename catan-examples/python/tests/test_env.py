import multiprocessing
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from catan_gym import SELF, CatanEnv
from catan_gym._jvm import java

SHORT = {"victory-points": 4}


def play(env, seed):
    """Yields the steps of a game of random legal actions."""
    random = np.random.default_rng(seed)
    env.reset(seed=seed)
    ended = False
    while not ended:
        step = env.step(random.choice(np.flatnonzero(env.action_masks())))
        ended = step[2] or step[3]
        yield step


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"opponents": [SELF] * 2},
        {"opponents": ["greedy", "mcts iterations=5"], "variants": ["soccer-field"]},
        {"variants": ["seafarers", "cities-and-knights"]},
    ],
)
def test_gymnasium_accepts_it(rules):
    check_env(gymnasium.make("Catan-v0", **rules).unwrapped)


@pytest.mark.parametrize("opponents", [["random"] * 3, ["greedy"], [SELF, "greedy", "random"]])
def test_only_the_last_step_is_rewarded(opponents):
    env = CatanEnv(opponents=opponents, options=SHORT, strict=True)
    *steps, (observation, reward, terminated, truncated, info) = play(env, 3)

    assert not any(step[1] for step in steps)
    assert terminated
    assert not truncated
    assert info["winners"].sum() == 1
    assert reward == (1 if info["winners"][info["seat"]] else -1)
    assert env.layout.features["winners"].of(observation)[0] == (reward == 1)
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_self_play_observes_from_the_seat_that_is_to_move():
    env = CatanEnv(opponents=[SELF] * 3, options=SHORT, strict=True)
    *steps, last = play(env, 1)
    features = env.layout.features

    assert {info["seat"] for *_, info in steps} == {0, 1, 2, 3}
    for observation, *_ in steps:
        assert features["awaited"].of(observation)[0] == 1
        assert features["hand"].of(observation)[0].sum() == features["hand-size"].of(observation)[0]
        assert not features["hand"].of(observation)[1:].any()
    assert last[1] == 1


def test_a_seed_repeats_a_game_and_the_learner_takes_every_seat():
    env = CatanEnv(opponents=["greedy"] * 2, options=SHORT)
    first, again, other = ([step[0] for step in play(env, seed)] for seed in (1, 1, 2))

    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)
    assert {env.reset()[1]["seat"] for _ in range(30)} == {0, 1, 2}


def test_a_long_game_is_truncated():
    env = CatanEnv(max_turns=8)
    *_, (observation, reward, terminated, truncated, _) = play(env, 1)

    assert (reward, terminated, truncated) == (0, False, True)
    assert env.layout.features["turn-number"].of(observation) == 9


def test_an_illegal_action_is_ignored_but_not_for_ever():
    env = CatanEnv(max_turns=1)
    before, _ = env.reset(seed=1)
    buy = env.layout.actions.index("buy")
    after, reward, _, truncated, info = env.step(buy)

    assert np.array_equal(after, before)
    assert (reward, truncated, info["ignored"]) == (0, False, True)
    assert any(env.step(buy)[3] for _ in range(1050))


def test_a_strict_environment_gives_the_reason_and_plays_on():
    env = CatanEnv(strict=True)
    env.reset(seed=1)

    with pytest.raises(ValueError, match=r"buy', is not legal: \w+"):
        env.step(env.layout.actions.index("buy"))
    assert not env.step(env.layout.actions.index("roll"))[4]["ignored"]


@pytest.mark.parametrize("action", [-1, 339, 2**32, 0.0, None, [0, 0]])
def test_what_is_no_action_is_an_error(action):
    env = CatanEnv()
    env.reset(seed=1)
    with pytest.raises(ValueError, match=r"from 0 to|one integer"):
        env.step(action)


@pytest.mark.parametrize(
    ("rules", "error", "words"),
    [
        ({"opponents": ["nobody"]}, ValueError, "greedy"),
        ({"opponents": []}, ValueError, "players"),
        ({"opponents": "greedy"}, TypeError, "takes a list"),
        ({"variants": ["chess"]}, ValueError, "soccer-field"),
        ({"options": {"victory-points": "many"}}, ValueError, "victory-points"),
        ({"board": "no-such.game"}, ValueError, "no such file"),
        ({"plugins": ["no-such.jar"]}, ValueError, "no such file"),
        ({"max_turns": 0}, ValueError, "at least one turn"),
        ({"players": 3}, TypeError, "valid: opponents"),
        ({"render_mode": "human"}, ValueError, "ansi"),
    ],
)
def test_wrong_rules_are_explained(rules, error, words):
    with pytest.raises(error, match=words):
        CatanEnv(**rules)


def test_a_board_can_come_from_a_file(tmp_path):
    file = tmp_path / "island.game"
    file.write_text("catan 1\nboard beginner\nvariant dice-deck\n")
    env = CatanEnv(board=file)
    tokens = env.layout.features["token"]

    assert "dice-deck/pairs" in env.layout.features
    assert np.array_equal(tokens.of(env.reset(seed=1)[0]), tokens.of(env.reset(seed=2)[0]))


def test_an_opponent_can_be_a_program():
    builder = Path(__file__).parents[2] / "bots" / "builder.py"
    with CatanEnv(opponents=[f"exec:{sys.executable} {builder}"], options=SHORT) as env:
        *_, (_, _, terminated, _, _) = play(env, 1)
        assert terminated
        env.reset()
        assert java("java.lang.ProcessHandle").current().children().count() > 0
    for child in java("java.lang.ProcessHandle").current().children().toList():
        child.onExit().get(10, java("java.util.concurrent.TimeUnit").SECONDS)


def test_an_opponent_that_fails_is_an_error():
    with CatanEnv(opponents=[f"exec:{sys.executable} -c pass"]) as env:
        with pytest.raises(RuntimeError, match="-c pass, playing"):
            list(play(env, 1))
        with pytest.raises((RuntimeError, ResetNeeded), match="reset"):
            env.step(0)


def test_the_layout_names_actions_and_places():
    layout = CatanEnv().layout
    corners = layout.places("corner")

    assert {"roll", "accept +1", "robber a1 +3"} <= set(layout.actions)
    assert [x for x in layout.actions if x.startswith("settle")] == [f"settle {x}" for x in corners]
    assert layout.features["piece:city"].labels == (("+0", "+1", "+2", "+3"), corners)
    assert set(layout.adjacency("hex", "corner").sum(axis=1)) == {6}


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_is_told_to_spawn():
    CatanEnv()
    with multiprocessing.get_context("fork").Pool(1) as pool:
        with pytest.raises(RuntimeError, match="spawn"):
            pool.apply_async(CatanEnv).get(timeout=30)
        pool.close()
        pool.join()
