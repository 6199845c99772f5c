"""Plays the agent in argv[1] against itself in the real kaggle-environments, and prints the columns from 1."""

import sys

from kaggle_environments import make

steps = make("connectx").run([sys.argv[1], sys.argv[1]])[1:]
print("moves:", *(step[index % 2].action + 1 for index, step in enumerate(steps)))
