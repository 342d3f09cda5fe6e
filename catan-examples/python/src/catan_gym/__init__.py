"""Gymnasium environments for the Catan engine. See docs/learning.md."""

import gymnasium

from catan_gym._env import CatanEnv
from catan_gym._games import SELF, Rules
from catan_gym._layout import Feature, Layout
from catan_gym._vector import CatanVectorEnv

__all__ = ["SELF", "CatanEnv", "CatanVectorEnv", "Feature", "Layout", "Rules"]

gymnasium.register(
    "Catan-v0", entry_point="catan_gym:CatanEnv", vector_entry_point="catan_gym:CatanVectorEnv"
)
