"""Runs a Python bot that lies among its rivals: python3 script.py BOT.py

Python would look for modules in the bot's folder first, and take a rival's `random.py` for its own.
"""

import os
import sys

sys.path.pop(0)
sys.argv.pop(0)
sys.path.append(os.path.dirname(os.path.abspath(sys.argv[0])))
__import__("runpy").run_path(sys.argv[0], run_name="__main__")
