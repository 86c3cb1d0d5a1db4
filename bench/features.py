"""The part `features`: whole commands from the shell, each beside an estimate of its floor."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

import floors
import jobs
from report import FLOOR, Row, scaled_bytes, scaled_time
from tools import Run


@dataclass(frozen=True)
class Timing:
    """A job from the shell, its seconds in a warm JVM, and the bytes of the files that it reads and writes."""

    job: jobs.Job
    run: Run
    warm: float | None
    sizes: tuple[int, int]


def features(tools, arguments):
    """Every feature from the shell and in a warm JVM, beside an estimate of its floor."""
    backend = arguments.backend
    machine, device = _machine(tools, backend)
    # A card's time is short, and the small jobs show what its start costs.
    thorough = backend != "cuda"
    for timing in _timings(tools, backend, jobs.small, thorough):
        yield _row(timing, machine, device)
    tenths = list(_timings(tools, backend, lambda folder: jobs.large(folder, 1), False)) if thorough else []
    for place, timing in enumerate(_timings(tools, backend, lambda folder: jobs.large(folder, 10), thorough)):
        row = _row(timing, machine, device)
        if tenths and tenths[place].job != timing.job:
            tenth = tenths[place].run
            row.notes.append(f"at a tenth: {scaled_time(tenth.seconds)}, {scaled_bytes(tenth.bytes)}")
        yield row


def _machine(tools, backend):
    """The rates behind the floors, and what names the hardware. A card's operations are taken to cost nothing."""
    start = min(tools.timed(["info", "--help"]).seconds for _ in range(15))
    disk = max(floors.disk_bandwidth() for _ in range(5))
    host = _device(tools, "cpu")
    device = _device(tools, "cuda") if backend == "cuda" else host
    peak = float("inf") if backend == "cuda" else floors.host_peak(len(tools.cores))
    return floors.Machine(start, disk, host["copyBandwidth"], device["copyBandwidth"], peak), device


def _device(tools, backend):
    measured = tools.bench(backend, form="weights", sizes=2, neurons=2048, patterns=8, probes=0, seconds=0.05)[0]
    return {name: measured[name] for name in ("backend", "device", "copyBandwidth")}


def _timings(tools, backend, listing, warm):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for job in listing(folder):
            words = job.command.split() + (["--backend", backend] if job.computes else [])
            run = tools.timed(words, folder, on_card=backend == "cuda")
            yield Timing(job, run, tools.warm(words, folder) if warm else None, _file_sizes(words, folder))


def _file_sizes(words, folder):
    """The bytes of the files that a command reads, and of the one that it writes."""
    sizes = {word: (folder / word).stat().st_size for word in words if (folder / word).is_file()}
    written = sizes.pop(words[words.index("-o") + 1], 0) if "-o" in words else 0
    return sum(sizes.values()), written


def _row(timing, machine, device):
    job, run = timing.job, timing.run
    measured = device | vars(machine) | {"command": job.command, "bytes": run.bytes, "warmSeconds": timing.warm}
    if machine.peak == float("inf"):
        measured["peak"] = None  # JSON has no infinity
    row = Row(job.name, "the whole process", run.seconds, measured)
    if job.work is not None:
        row.baseline, row.baseline_seconds = FLOOR, machine.floor(job.work, *timing.sizes)
        if timing.warm and job.work.operations:
            measured["warmRatio"] = timing.warm / (row.baseline_seconds - machine.start)
    return row
