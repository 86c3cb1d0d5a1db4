"""The parts of the benchmark. Each takes the tools and the parsed arguments, and yields rows."""

import numpy as np

from applications import cuts, showcase, study
from features import features
from jobs import NOISE
from patterns import random_patterns, with_noise
from report import Row
from tools import BenchError

BASELINE_STEPS = 32
CHOICES = [  # sizes, neurons, patterns
    ("2", 100, 60),
    ("1,2", 1500, 700),
    ("2", 20000, 300),
    ("3", 48, 700),
    ("1,2,3", 100, 3000),
    ("3", 300, 500),
    ("1,2,3", 300, 6000),
    ("3", 3000, 2000),
    ("4", 40, 4000),
    ("2,4", 200, 1000),
]


def _case(measured, sizes=None):
    sizes = sizes or ",".join(map(str, measured["sizes"]))
    return f"{measured['form']}, size {sizes}, n = {measured['neurons']:,}, t = {measured['patterns']:,}"


def _step_row(measured, name=None, baseline=None):
    row = Row(_case(measured), "a step", measured["stepSeconds"], measured)
    row.notes.append(f"{measured['learningSteps']:,} of {measured['steps']:,} steps learn")
    if baseline:
        row.baseline, row.baseline_seconds = name, baseline["seconds"]
        row.notes += _differing_steps(measured["firstWrong"], baseline.get("wrong", []))
    return row


def _differing_steps(ours, theirs):
    """Past 2^24 a baseline's float32 sums round, which may change a late step. An early one means other work."""
    first = next((step for step, (a, b) in enumerate(zip(ours, theirs), 1) if a != b), None)
    if first is not None and first <= 3:
        raise BenchError(f"the baseline takes other steps: {theirs[:3]} wrong neurons, against {ours[:3]}")
    return [] if first is None else [f"the float32 baseline differs from step {first} on"]


def _beside_torch(tools, size, bias=0.5, **options):
    import torch_rule  # here, so that the CPU parts need no PyTorch

    for measured in tools.bench("cuda", sizes=size, bias=bias, probes=0, **options):
        patterns = random_patterns(BASELINE_STEPS, measured["neurons"], bias)
        if "random_sets" in options:
            row = _step_row(measured, "PyTorch", torch_rule.listed(patterns[:8], size, measured["sets"]))
            row.case += f", {measured['sets']:,} listed sets"
        else:
            row = _step_row(measured, "PyTorch", torch_rule.dense(patterns, size))
        torch_rule.release()
        row.notes += [] if row.baseline else ["too large for PyTorch"]
        yield row


def weights(tools, _):
    """The weights form on the card."""
    yield from _beside_torch(tools, 2, form="weights", neurons=[4096, 16384], patterns=256)
    yield from _beside_torch(tools, 3, form="weights", neurons=[256, 1024, 2048], patterns=[2048, 256, 256])
    yield from _beside_torch(tools, 4, form="weights", neurons=256, patterns=256)


def listed(tools, _):
    """Listed sets on the card."""
    yield from _beside_torch(tools, 3, form="weights", neurons=16384, patterns=128, random_sets=2**24, max_epochs=1)


def overlaps(tools, _):
    """The overlap form on the card: the first two epochs, on patterns of 80% ones."""
    common = {"form": "overlaps", "bias": 0.8, "epochs": 2, "max_epochs": 2}
    yield from _beside_torch(tools, 2, neurons=[1024, 16384], patterns=[512, 4096], **common)
    neurons, patterns = [256, 1024, 2048, 2048, 16384, 65536], [2048, 1024, 2048, 16384, 4096, 4096]
    yield from _beside_torch(tools, 3, neurons=neurons, patterns=patterns, **common)


def scale(tools, _):
    """Order 2 in the overlap form on the card, to convergence, at two sizes ten times apart."""
    for measured in tools.bench("cuda", form="overlaps", neurons=[10_000, 100_000], patterns=10_000, seconds=2):
        if measured["stepsToConverge"] is None:
            raise BenchError(f"{_case(measured)} did not converge in the time allowed")
        notes = [f"{measured['stepsToConverge']:,} steps", _restored(measured)]
        yield Row(_case(measured), "the whole training", measured["secondsToConverge"], measured, notes=notes)


def large(tools, _):
    """Weights of many gigabytes on the card."""
    common = {"form": "weights", "patterns": 128, "seconds": 2, "max_epochs": 1}
    for size, neurons in [(2, 131072), (3, 4096), (4, 512)]:
        yield from _beside_torch(tools, size, neurons=neurons, **common)
    yield from _beside_torch(tools, 3, neurons=65536, random_sets=2**27, **common)


def recall(tools, _):
    """10,000 probes in one batch, on the card and on the CPU."""
    options = {"rule": "hebb", "sizes": 3, "neurons": 256, "patterns": 512, "probes": 10_000, "noise": NOISE}
    for card, cpu in zip(tools.bench("cuda", **options), tools.bench("cpu", **options), strict=True):
        _require_same_recalls(card, cpu)
        name = f"sigmapi on {cpu['device']}"
        yield Row(_case(card), "a probe", card["probeSeconds"], card, name, cpu["probeSeconds"], [_restored(card)])


def numpy(tools, _):
    """Both forms on the CPU."""
    for size, neurons in [(2, 8192), (3, 256)]:
        baseline = tools.numpy(random_patterns(BASELINE_STEPS, neurons), size)
        for measured in tools.bench("cpu", sizes=size, neurons=neurons, patterns=256, probes=0, seconds=2):
            yield _step_row(measured, "NumPy", baseline)


def process(tools, arguments):
    """Whole runs of `sigmapi train` on the CPU, from the start of Java to the saved model."""
    wide = random_patterns(40, 50_000)
    report, _, seconds = tools.train(wide, "--backend", "cpu")
    yield Row(_case(report, "1,2,3"), "the whole process", seconds, report, notes=[f"{report['steps']} steps"])
    if arguments.patterns:
        patterns = np.where(np.loadtxt(arguments.patterns) > 0, 1, -1)
        report, wrong, seconds = tools.train(patterns, "--backend", "cpu", "--sizes", "3")
        baseline = tools.numpy(patterns[:256], 3)
        notes = [
            arguments.patterns.name,
            f"{np.count_nonzero(wrong):,} of {len(wrong):,} steps learn",
            f"NumPy: the first {len(baseline['wrong'])} steps, of which {np.count_nonzero(baseline['wrong'])} learn",
            *_differing_steps(wrong, baseline["wrong"]),
        ]
        what, step = "a step, whole process", seconds / len(wrong)
        yield Row(_case(report, "3"), what, step, report, "NumPy", baseline["seconds"], notes)


def encog(tools, _):
    """Pairwise Hebb on the CPU: 100 patterns trained, and a probe of each recalled."""
    patterns = random_patterns(100, 2048)
    baseline = tools.encog(patterns, with_noise(patterns, NOISE))
    for measured in tools.bench("cpu", rule="hebb", sizes=2, neurons=2048, patterns=100, probes=100, noise=NOISE):
        _require_same_recalls(measured, baseline)
        seconds = measured["startSeconds"] + measured["probes"] * measured["probeSeconds"]
        notes = [_restored(measured)]
        yield Row(_case(measured), "training and recall", seconds, measured, "Encog 3.4", baseline["seconds"], notes)


def choice(tools, _):
    """`--backend auto --form auto` beside the best fixed choice, for whole runs of `sigmapi train`."""
    backends = ["cpu"] if tools.sigmapi("devices")["cudaProblem"] else ["cpu", "cuda"]
    fixed = [["--backend", backend, "--form", form] for backend in backends for form in ["overlaps", "weights"]]
    for sizes, neurons, count in CHOICES:
        auto, *others = tools.race(random_patterns(count, neurons, 0.6), ["--sizes", sizes], [[], *fixed])
        if auto is None:
            raise BenchError(f"auto did not finish size {sizes}, n = {neurons}, t = {count}")
        finished = [run for run in others if run]
        times = {f"{report['backend']}, {report['form']}": seconds for report, seconds in finished}
        best, (report, seconds) = min(times, key=times.get), auto
        notes = [f"auto takes {report['backend']}", f"{report['epochs']} epochs"]
        yield Row(
            _case(report, sizes), "the whole process", seconds, report | {"times": times}, best, times[best], notes
        )


def _restored(measured):
    return f"{measured['restored']:,} of {measured['probes']:,} probes restored"


def _require_same_recalls(ours, theirs):
    if ours["restored"] != theirs["restored"]:
        raise BenchError(f"sigmapi restores {ours['restored']} probes, and the baseline {theirs['restored']}")


GROUPS = {"gpu": [weights, listed, overlaps, scale], "cpu": [numpy, process, encog]}
PARTS = {
    part.__name__: part
    for part in [*GROUPS["gpu"], recall, large, choice, features, showcase, cuts, study, *GROUPS["cpu"]]
}
