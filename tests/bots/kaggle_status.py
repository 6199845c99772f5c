"""Prints how an agent ends two episodes under the real package: python3 kaggle_status.py AGENT.py"""

import sys

from kaggle_environments import make


def leftmost(observation):
    return observation.board.index(0)


first = make("connectx").run([sys.argv[1], leftmost])[-1][0].status
second = make("connectx").run([leftmost, sys.argv[1]])[-1][1].status
print("status:", first, second)
