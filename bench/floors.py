"""The least work that a job needs, and an estimate of the least time for it. docs/timings.md has the reasoning."""

import os
import re
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

OPERATIONS_A_CYCLE = 4
CACHE_BYTES = 32e6


@dataclass(frozen=True)
class Work:
    """Operations on 64-bit words, and bytes of weights that do not stay in a cache."""

    operations: float = 0
    streamed: float = 0


@dataclass(frozen=True)
class Machine:
    """Seconds to start, bytes a second to save files, to read them and to stream weights, and operations a second."""

    start: float
    disk_bandwidth: float
    host_bandwidth: float
    bandwidth: float
    peak: float

    def floor(self, work, read, written):
        computing = max(work.operations / self.peak, work.streamed / self.bandwidth)
        return self.start + read / self.host_bandwidth + written / self.disk_bandwidth + computing


def disk_bandwidth():
    """Bytes a second that are written and synced, as every output file is."""
    piece, pieces = os.urandom(1 << 20), 256
    with tempfile.TemporaryFile(buffering=0) as file:
        start = time.perf_counter()
        for _ in range(pieces):
            file.write(piece)
        os.fsync(file.fileno())
        return pieces * len(piece) / (time.perf_counter() - start)


def host_peak(cores):
    """Infinite where Linux does not give the clock, which leaves operations out of the floor."""
    clock = re.search(r"cpu MHz\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return cores * OPERATIONS_A_CYCLE * float(clock[1]) * 1e6 if clock else float("inf")


def passes(count, weights, width=2):
    """Learning steps on complete sets: each word of weights is updated, signed, and summed by row and by column."""
    size = weights * width
    return Work(4 * count * size / 8, 2 * count * size if size > CACHE_BYTES else 0)


def visits(count, size):
    """Visits to listed sets: each member is read and multiplied, and its field is added to."""
    return Work(4 * count * size)


def overlaps(count, neurons, dilated=False):
    """Terms of a pattern in all fields of a state. Plain ones are looked up eight patterns at a time."""
    return Work(count * neurons * (4 if dilated else 3 / 8))


def draws(count):
    """Random numbers, which take ten operations each."""
    return Work(10 * count)
