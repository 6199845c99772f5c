"""A bot for Connect Four that needs no shell. It misbehaves as its argument says."""

import subprocess
import sys
import time

HABIT = sys.argv[1]
GROW = "import time; hoard = b'x' * 200_000_000; time.sleep(60)"
# It shows that it lives by a file that grows.
LINGER = "import time\nfor _ in range(600): open('alive', 'a').write('.'); time.sleep(0.1)"

input()
print("= mock 1", flush=True)
if HABIT == "deaf":
    time.sleep(60)
for line in sys.stdin:
    if line.startswith("quit"):
        break
    if HABIT == "exits":
        sys.exit("out of ideas ♥")
    if HABIT == "grows":
        subprocess.run([sys.executable, "-c", GROW])
    if HABIT == "breeds":
        subprocess.run([sys.executable, "-c", LINGER], creationflags=subprocess.DETACHED_PROCESS)
    if HABIT == "hangs":
        time.sleep(60)
    while HABIT == "floods":
        print("thinking " * 1000)
    print("=", line.split("legal=")[1][0], flush=True)
