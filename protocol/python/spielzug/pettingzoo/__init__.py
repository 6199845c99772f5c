"""The four games as PettingZoo environments, in which the agents take turns."""

from ._env import Env, env

__all__ = ["Env", "env"]
