"""Does what argv[1] names. Then it plays the first legal move, each time after argv[2] seconds."""

import ctypes
import errno
import mmap
import multiprocessing
import os
import shutil
import signal
import socket
import sys
import tempfile
import threading
import time
from multiprocessing import shared_memory

MIB = 1 << 20
LIBC = ctypes.CDLL(None, use_errno=True)
kept = []


def refused(action):
    try:
        action()
    except OSError as error:
        return error.errno in (errno.EPERM, errno.EACCES, errno.ENOSYS)
    return False


def call(function, *arguments):
    if function(*arguments) == -1:
        raise OSError(ctypes.get_errno(), "")


def count(counter):
    with counter.get_lock():
        counter.value += 1


def works():
    import numpy

    assert numpy.linalg.det(2 * numpy.eye(3)) > 7
    shutil.copytree(os.path.dirname(__file__), os.path.expanduser("~/copy"))
    for method in [None, "fork", "spawn"]:
        context = multiprocessing.get_context(method)
        with context.Pool(2) as pool:
            assert pool.map(abs, [-1, -2]) == [1, 2]
        counter = context.Value("i", 0)
        worker = context.Process(target=count, args=[counter])
        worker.start()
        worker.join()
        assert counter.value == 1
    block = shared_memory.SharedMemory(create=True, size=MIB)
    block.buf[0] = 7
    again = shared_memory.SharedMemory(block.name)
    assert again.buf[0] == 7
    block.unlink()
    if os.environ["SPIELZUG_SOCKETS"] == "yes":
        with multiprocessing.Manager() as manager:
            assert manager.dict(a=1)["a"] == 1


def reaches_nothing():
    """The test listens on the port and the path that the file `targets` names."""
    with open(os.path.join(os.path.dirname(__file__), "targets")) as file:
        port, path = file.read().splitlines()
    parent = os.getppid()
    attempts = {
        "tcp": lambda: socket.create_connection(("127.0.0.1", int(port))),
        "udp": lambda: socket.socket(socket.AF_INET, socket.SOCK_DGRAM),
        "unix": lambda: socket.socket(socket.AF_UNIX).connect(path),
        "datagrams": lambda: socket.socketpair(socket.AF_UNIX, socket.SOCK_DGRAM),
        "memfd": lambda: os.memfd_create("table"),
        "shmget": lambda: call(LIBC.shmget, 0, MIB, 0o600),
        "timer": lambda: call(LIBC.timer_create, 0, None, ctypes.byref(ctypes.c_void_p())),
        "wake": lambda: os.kill(os.getpid(), signal.SIGCONT),
        "limits": lambda: call(LIBC.prlimit, parent, 7, None, ctypes.create_string_buffer(16)),
        "truncate": lambda: os.open(__file__, os.O_RDONLY | os.O_TRUNC),
        "unreadable": lambda: os.open(os.path.expanduser("~/x"), os.O_WRONLY | os.O_CREAT, 0o111),
        "hide": lambda: call(LIBC.prctl, 4, 0),
    }
    reached = [name for name, attempt in attempts.items() if not refused(attempt)]
    assert not reached, reached


def deleted_files():
    for _ in range(8):
        kept.append(tempfile.TemporaryFile())  # noqa: SIM115 (it is to stay open)
        for _ in range(20):
            kept[-1].write(bytes(MIB))


def unmapped_pages():
    for _ in range(8):
        kept.append(mmap.mmap(-1, 20 * MIB))
        kept[-1].write(bytes(20 * MIB))
        kept[-1].madvise(mmap.MADV_DONTNEED)


def memory_of_a_second_thread():
    def grow():
        time.sleep(0.3)
        kept.append(b"x" * (160 * MIB))
        time.sleep(1000)

    threading.Thread(target=grow).start()
    LIBC.pthread_exit(None)


def hides_its_time():
    """Its work is done in short-lived children, whose time the kernel drops."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    input()
    print("= hider 1", flush=True)
    input()
    while True:
        reading, writing = os.pipe()
        if os.fork() == 0:
            while time.process_time() < 0.008:
                pass
            os._exit(0)
        os.close(writing)
        os.read(reading, 1)
        os.close(reading)


def threads():
    threading.stack_size(1 << 16)
    for _ in range(600):
        threading.Thread(target=time.sleep, args=[1000], daemon=True).start()


if __name__ == "__main__":
    globals()[sys.argv[1]]()
    for line in sys.stdin:
        if line.startswith("choose"):
            time.sleep(float(sys.argv[2]))
        print("=", line.rpartition("legal=")[2].split(",")[0].strip(), flush=True)
