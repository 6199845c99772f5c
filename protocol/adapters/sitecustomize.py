"""Lets `multiprocessing` work in a confined bot. Python loads this at its start.

All users of a machine share /dev/shm, so a confined bot cannot have it. Locks and shared memory
become files in the bot's scratch folder instead. Nothing is changed until `multiprocessing` is imported.
"""

from __future__ import annotations

import os
import sys

# Importing `typing` would slow the start of every bot.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SCRATCH = os.environ.get("TMPDIR", ".")
# More than a `sem_t` takes on any system.
SEMAPHORE_BYTES = 256


def path_of(name: str) -> str:
    return os.path.join(SCRATCH, "shm-" + name.lstrip("/"))


def unlink(name: str) -> None:
    os.unlink(path_of(name))


def use_scratch_for_locks() -> None:
    """Python's own lock can be built around any semaphore, so only where that lies is changed."""
    import ctypes
    import mmap

    module: Any = __import__("_multiprocessing")
    real = module.SemLock

    class SemLock:
        SEM_VALUE_MAX = real.SEM_VALUE_MAX

        def __init__(self, kind: int, value: int | None, maxvalue: int, name: str, unlink: bool) -> None:
            """Without a `value`, the semaphore is there already."""
            with open(path_of(name), "r+b" if value is None else "x+b") as file:
                file.truncate(SEMAPHORE_BYTES)
                self.memory = mmap.mmap(file.fileno(), SEMAPHORE_BYTES)
            address = ctypes.addressof(ctypes.c_char.from_buffer(self.memory))
            if value is not None:
                ctypes.CDLL(None).sem_init(ctypes.c_void_p(address), 1, value)
            if unlink:
                os.unlink(path_of(name))
            self.name = None if unlink else name
            self.lock = real._rebuild(address, kind, maxvalue, None)

        @classmethod
        def _rebuild(cls, _handle: int, kind: int, maxvalue: int, name: str) -> SemLock:
            return cls(kind, None, maxvalue, name, False)

        def __getattr__(self, name: str) -> Any:
            return getattr(self.lock, name)

    module.SemLock = SemLock
    module.sem_unlink = unlink


def use_scratch_for_shared_memory() -> None:
    module: Any = __import__("_posixshmem")
    module.shm_open = lambda path, flags, mode=0o777: os.open(path_of(path), flags, mode)
    module.shm_unlink = unlink
    heap: Any = __import__("multiprocessing.heap").heap
    heap.Arena._dir_candidates = []


def terminate_without_signals(multiprocessing: Any) -> None:
    """An older kernel lets a bot signal no child. So each worker looks out for a file that tells it to end."""
    import threading
    import time

    def look_out() -> None:
        while not os.path.exists(path_of(f"end-{os.getpid()}")):
            time.sleep(0.01)
        unlink(f"end-{os.getpid()}")
        os._exit(1)

    def bootstrap(*arguments: Any, **options: Any) -> Any:
        threading.Thread(target=look_out, daemon=True).start()
        return real_bootstrap(*arguments, **options)

    def send_signal(worker: Any, _signal: int) -> None:
        if worker.returncode is None:
            open(path_of(f"end-{worker.pid}"), "w").close()

    real_bootstrap = multiprocessing.process.BaseProcess._bootstrap
    multiprocessing.process.BaseProcess._bootstrap = bootstrap
    __import__("multiprocessing.popen_fork")
    multiprocessing.popen_fork.Popen._send_signal = send_signal


def adapt(multiprocessing: Any) -> None:
    use_scratch_for_locks()
    use_scratch_for_shared_memory()
    if os.environ.get("SPIELZUG_SIGNALS") == "no":
        terminate_without_signals(multiprocessing)
    if os.environ.get("SPIELZUG_SOCKETS") == "no":
        # From Python 3.14, the usual way to start a worker needs a socket.
        contexts = multiprocessing.context
        contexts._default_context._default_context = contexts._concrete_contexts["fork"]


class Finder:
    """Finds `multiprocessing` where Python would, and adapts it once it is loaded."""

    def find_spec(self, name: str, path: Any, _target: Any = None) -> Any:
        if name != "multiprocessing":
            return None
        from importlib.machinery import PathFinder

        spec: Any = PathFinder.find_spec(name, path)
        load = spec.loader.exec_module

        def load_and_adapt(module: Any) -> None:
            load(module)
            adapt(module)

        spec.loader.exec_module = load_and_adapt
        return spec


sys.meta_path.insert(0, Finder())
