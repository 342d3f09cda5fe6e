import gc
import re
import runpy
import sys
from pathlib import Path

import gymnasium
import jpype
import numpy as np
import pytest
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

from catan_gym import SELF, CatanEnv, CatanVectorEnv

PACKAGE = Path(__file__).parents[1]
SHORT = {"victory-points": 3}


def random_legal(env):
    return (env.action_masks() * env.np_random.uniform(1, 2, env.action_masks().shape)).argmax(1)


def test_one_game_is_the_single_environments():
    single, vector = CatanEnv(options=SHORT), CatanVectorEnv(1, options=SHORT)
    assert np.array_equal(single.reset(seed=5)[0], vector.reset(seed=5)[0][0])
    ended = False
    while not ended:
        actions = random_legal(vector)
        one, many = single.step(actions[0]), vector.step(actions)
        assert all(np.array_equal(a, b[0]) for a, b in zip(one[:4], many[:4], strict=True))
        ended = one[2]


@pytest.mark.parametrize(
    "rules",
    [
        {"options": SHORT},
        {"options": SHORT, "opponents": [SELF] * 4, "variants": ["five-six", "soccer-field"]},
        {"max_turns": 20, "variants": ["seafarers scenario=fog-islands", "cities-and-knights"]},
        {"max_turns": 20, "variants": ["face-down-numbers"]},
    ],
)
def test_the_step_after_an_end_deals_the_next_game(rules):
    env = gymnasium.make_vec("Catan-v0", 4, strict=True, **rules)
    env.reset(seed=1)
    turn = env.layout.features["turn-number"]
    ended, games = np.zeros(4, dtype=bool), 0
    while games < 8:
        observations, rewards, terminated, truncated, infos = env.step(random_legal(env))
        assert observations in env.observation_space
        assert infos["action_mask"].any(axis=1).all()
        assert np.array_equal(rewards != 0, terminated)
        assert not turn.of(observations)[ended].any()
        assert not (terminated | truncated)[ended].any()
        games += ended.sum()
        ended = terminated | truncated


def test_gymnasiums_wrappers_count_its_episodes():
    env = CatanVectorEnv(3, options=SHORT)
    wrapped = DictInfoToList(RecordEpisodeStatistics(env))
    wrapped.reset(seed=1)
    terminated, steps = np.zeros(3, dtype=bool), 0
    while not terminated.any():
        _, rewards, terminated, _, infos = wrapped.step(random_legal(env))
        steps += 1

    episode = infos[terminated.argmax()]["episode"]
    assert (episode["r"], episode["l"]) == (rewards[terminated.argmax()], steps)


@pytest.mark.parametrize("copy", [True, False])
def test_results_are_copies_or_the_shared_buffers(copy):
    env = CatanVectorEnv(2, copy)
    first, _ = env.reset(seed=1)
    assert np.shares_memory(first, env.step(random_legal(env))[0]) != copy


def test_a_shared_buffer_outlives_its_environment():
    observations, _ = CatanVectorEnv(256, copy=False).reset(seed=1)
    expected = observations.copy()
    gc.collect()
    jpype.JClass("java.lang.System").gc()
    CatanVectorEnv(256).reset(seed=2)
    assert np.array_equal(observations, expected)


def test_one_bad_action_leaves_all_games_alone():
    env, twin = CatanVectorEnv(3, strict=True), CatanVectorEnv(3)
    env.reset(seed=1)
    twin.reset(seed=1)
    buy = env.layout.actions.index("buy")

    for actions in ([0, 0, buy], [0, 0, -1], [0, 0], [0.0] * 3):
        with pytest.raises(ValueError, match=r"game 2|from 0 to|one integer"):
            env.step(actions)
    assert np.array_equal(env.step([0, 0, 0])[0], twin.step([0, 0, 0])[0])


def test_wrong_uses_are_explained():
    with pytest.raises(RuntimeError, match="needs a reset"):
        CatanVectorEnv(1).step([0])
    with pytest.raises(ValueError, match="reset_mask"):
        CatanVectorEnv(1).reset(options={"reset_mask": np.array([True])})
    for games in (0, 10**7):
        with pytest.raises(ValueError, match="game"):
            CatanVectorEnv(games)


def run(monkeypatch, capsys, script, *arguments):
    monkeypatch.setattr(sys, "argv", [script, *arguments])
    runpy.run_path(str(PACKAGE / "scripts" / script), run_name="__main__")
    return capsys.readouterr().out


def test_the_example_learns(monkeypatch, capsys):
    output = run(monkeypatch, capsys, "train.py", "--updates=5", "--test-games=200")
    untrained, trained = map(float, re.findall(r"([\d.]+)%", output))
    assert untrained < 35 < trained


def test_the_benchmark_runs(monkeypatch, capsys):
    output = run(monkeypatch, capsys, "benchmark.py", "--games=4", "--seconds=0.001")
    assert len(re.findall(r"copy=\w+ +[\d,]+ +[\d,]+", output)) == 4


def test_the_manuals_programs_run():
    page = (PACKAGE.parents[1] / "docs" / "learning.md").read_text()
    programs = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert programs
    exec("\n".join(programs), {})
