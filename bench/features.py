"""The part `features`: whole commands from the shell, each beside an estimate of its floor."""

import tempfile
from pathlib import Path

import floors
import jobs
from report import FLOOR, Row, scaled_bytes, scaled_time


def features(tools, arguments):
    """Every feature from the shell, beside an estimate of its floor."""
    backend = arguments.backend
    machine, device = _machine(tools, backend)
    for job, run, sizes in _runs(tools, backend, jobs.small):
        yield _row(job, run, sizes, machine, device)
    # A card's time is short, and the small jobs show what its start costs.
    tenths = [] if backend == "cuda" else list(_runs(tools, backend, lambda folder: jobs.large(folder, 1)))
    for place, (job, run, sizes) in enumerate(_runs(tools, backend, lambda folder: jobs.large(folder, 10))):
        row = _row(job, run, sizes, machine, device)
        if tenths and tenths[place][0] != job:
            tenth = tenths[place][1]
            row.notes.append(f"at a tenth: {scaled_time(tenth.seconds)}, {scaled_bytes(tenth.bytes)}")
        yield row


def _machine(tools, backend):
    """The rates behind the floors, and what names the hardware. A card's operations are taken to cost nothing."""
    start = min(tools.timed(["info", "--help"]).seconds for _ in range(5))
    host = _device(tools, "cpu")
    device = _device(tools, "cuda") if backend == "cuda" else host
    peak = float("inf") if backend == "cuda" else floors.host_peak(len(tools.cores))
    return floors.Machine(start, floors.disk_bandwidth(), host["copyBandwidth"], device["copyBandwidth"], peak), device


def _device(tools, backend):
    measured = tools.bench(backend, form="weights", sizes=2, neurons=2048, patterns=8, probes=0, seconds=0.05)[0]
    return {name: measured[name] for name in ("backend", "device", "copyBandwidth")}


def _runs(tools, backend, listing):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for job in listing(folder):
            words = job.command.split() + (["--backend", backend] if job.computes else [])
            run = tools.timed(words, folder, on_card=backend == "cuda")
            yield job, run, _file_sizes(words, folder)


def _file_sizes(words, folder):
    """The bytes of the files that a command reads, and of the one that it writes."""
    sizes = {word: (folder / word).stat().st_size for word in words if (folder / word).is_file()}
    written = sizes.pop(words[words.index("-o") + 1], 0) if "-o" in words else 0
    return sum(sizes.values()), written


def _row(job, run, sizes, machine, device):
    measured = device | vars(machine) | {"command": job.command, "bytes": run.bytes}
    if machine.peak == float("inf"):
        measured["peak"] = None  # JSON has no infinity
    row = Row(job.name, "the whole process", run.seconds, measured)
    if job.work is not None:
        row.baseline, row.baseline_seconds = FLOOR, machine.floor(job.work, *sizes)
    return row
