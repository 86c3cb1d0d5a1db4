"""The commands that the part `features` times. They run in order in one folder, and later ones read earlier files."""

from dataclasses import dataclass
from math import comb

import numpy as np

from floors import Work, draws, overlaps, passes, visits

NOISE = 0.05
FILES_ONLY = Work()
COMPUTING = {"demo", "train", "recall", "classify", "minimize", "verify", "study"}


@dataclass(frozen=True)
class Job:
    """`work` is None where no floor can be stated. The bytes of the files that the command names come on top of it."""

    name: str
    command: str
    work: Work | None = FILES_ONLY

    @property
    def computes(self):
        return self.command.split()[0] in COMPUTING


def small(folder):
    """Every command, on 23 patterns of 101 neurons or the like."""
    _write_labelled(folder, 60, 49)
    _write_graph(folder / "graph.txt", 51, 150)
    commands = [
        "generate --neurons 101 --patterns 23 -o few.txt",
        "convert few.txt -o few.npy",
        "train few.txt -o few.sigmapi",
        "recall few.sigmapi few.txt --noise 0.05 -o out.txt",
        "info few.sigmapi",
        "export few.sigmapi -o sets.txt",
        "verify few.txt --sizes 2",
        "train known.npy --labels known.txt -o labels.sigmapi",
        "classify labels.sigmapi inputs.npy",
        "minimize graph.txt --max-cut",
        "study grid -o study --neurons 31 --patterns 5 --seeds 2 --no-report",
        "demo",
        "devices",
    ]
    return [
        Job(f"small `{command.split()[0]}{' --labels' * ('--labels' in command)}`", command) for command in commands
    ]


def large(folder, tenths):
    """Every feature, at this many tenths of its full work."""
    return [job for kind in (_files, _training, _stored, _recall, _applications) for job in kind(folder, tenths)]


def _files(_, tenths):
    n, t = 1001, 10_000 * tenths
    yield Job(f"generate {t:,} × {n:,} as .npy", f"generate --neurons {n} --patterns {t} -o many.npy", draws(n * t))
    yield Job("convert that to text", "convert many.npy -o many.txt", Work(n * t))
    yield Job("convert that text to .npy", "convert many.txt -o again.npy", Work(4 * n * t))


def _training(folder, tenths):
    def train(name, n, t, options, work):
        _write_patterns(folder / f"{n}x{t}.npy", t, n)
        command = f"train {n}x{t}.npy -o trained.sigmapi --max-epochs 1 {options}"
        return Job(f"an epoch, {name}, n = {n:,}, t = {t:,}", command, work)

    for n, t, sizes in [(37, 10_000, (1, 2, 3)), (211, 400, (1, 2, 3)), (61, 400, (2, 4)), (9001, 10, (2,))]:
        work = passes(t * tenths, sum(comb(n, size) for size in sizes))
        listed = ",".join(map(str, sizes))
        options = f"--form weights --sizes {listed} --drop-conflicts"
        yield train(f"weights, sizes {listed}", n, t * tenths, options, work)
    t = 100 * tenths
    yield train("dilated weights, size 3", 211, t, "--form weights --sizes 3 --lambda 1", passes(t, comb(211, 3), 8))
    t, sets = 30 * tenths, 1_000_003
    yield train(f"{sets:,} listed sets", 5003, t, f"--sizes 3 --random-sets {sets}", visits(t * sets, 3))
    n, t = 301 * tenths, 2003
    yield train("overlaps, order 2", n, t, "--form overlaps", overlaps(1.5 * t * t, n))
    n, t = 101 * tenths, 1009
    yield train("dilated overlaps, order 2", n, t, "--form overlaps --lambda 1", overlaps(1.5 * t * t, n, True))


def _stored(folder, tenths):
    n, t = round(1001 * (tenths / 10) ** (1 / 3)), 3
    sets = comb(n, 3)
    _write_patterns(folder / "three.npy", t, n)
    np.save(folder / "one.npy", np.load(folder / "three.npy")[:1])
    hebb = "train three.npy -o wide.sigmapi --rule hebb --sizes 3 --form weights"
    yield Job(f"make and save {sets:,} Hebb weights", hebb, passes(1 + t / 2, sets))
    yield Job("`info` on them", "info wide.sigmapi")
    yield Job(
        "open them and recall one probe", f"recall wide.sigmapi one.npy --noise {NOISE} -o out.txt", passes(1.5, sets)
    )
    n = round(401 * (tenths / 10) ** (1 / 3))
    _write_patterns(folder / "source.npy", 101, n)
    yield Job(f"train 101 patterns of {n} neurons", "train source.npy -o source.sigmapi --form overlaps")
    sets = comb(n, 3) + comb(n, 2) + n
    yield Job(f"export their {sets:,} weights", "export source.sigmapi -o sets.txt", Work(30 * sets))


def _recall(folder, tenths):
    def probes(name, n, t, count):
        _write_patterns(folder / f"{name}.npy", t, n)
        np.save(folder / f"{name}-probes.npy", np.resize(np.load(folder / f"{name}.npy"), (count, n)))
        return f"recall {name}.sigmapi {name}-probes.npy --noise {NOISE} -o out.npy"

    n, t, count = 101, 53, 10_000 * tenths
    recall, sweep = probes("short", n, t, count), overlaps(count * t, n).operations
    yield Job(f"train {t} patterns of {n} neurons", "train short.npy -o short.sigmapi --margin 1 --form overlaps")
    noise, cold = draws(count * n).operations, 2 * sweep + 4 * count * NOISE * n * t
    yield Job(f"recall {count:,} probes from them", recall, Work(noise + cold))
    yield Job("the same in random order", recall + " --mode random", Work(3 * noise + cold))
    yield Job("the same synchronously", recall + " --mode sync", Work(noise + 2 * sweep))
    yield Job("the same with a temperature", recall + " --temperature 1 --max-sweeps 2", Work(3 * noise + cold))
    yield Job("the same with `--json`", recall + " --json", Work(2 * noise + cold))
    for name, n, t, count, options, size, degree, width in [
        ("pairs", 2053, 101, 200, "--rule hebb --sizes 2 --form weights", 2, 2052, 2),
        ("triples", 151, 301, 300, "--rule hebb --sizes 3 --form weights", 3, comb(150, 2), 2),
        ("listed sets", 1009, 11, 200, "--rule hebb --sizes 3 --random-sets 200003", 3, 3 * 200_003 / 1009, None),
    ]:
        file, count = name.split()[0], count * tenths
        recall, sets = probes(file, n, t, count), count * n * degree * (1 / size + NOISE)
        yield Job(f"Hebb on {name}, n = {n:,}, t = {t}", f"train {file}.npy -o {file}.sigmapi {options}")
        yield Job(f"recall {count:,} probes from them", recall, Work(3 * sets / 4) if width else visits(sets, size))
    n, t, count = 503, 307, 200 * tenths
    recall = probes("dilated", n, t, count)
    yield Job(f"train dilated overlaps, n = {n}, t = {t}", "train dilated.npy -o dilated.sigmapi --lambda 1", None)
    yield Job(f"recall {count:,} probes from them", recall, overlaps(2 * count * t, n, True))


def _applications(folder, tenths):
    n, t, count = 197, 503, 2000 * tenths
    _write_labelled(folder, t, n, count)
    yield Job(f"train {t} labelled patterns", "train known.npy --labels known.txt -o labels.sigmapi", None)
    yield Job(f"classify {count:,} inputs", "classify labels.sigmapi inputs.npy", Work(count * t * (n / 4 + 10 * 8)))
    n, sweeps, replicas = 1001 * tenths, 300, 32
    _write_graph(folder / "graph.txt", n, 5 * n)
    command = f"minimize graph.txt --max-cut --sweeps {sweeps} --replicas {replicas}"
    yield Job(f"minimize a cut of {n:,} vertices", command, draws(2 * n * sweeps * replicas))
    _write_patterns(folder / "checked.npy", 20 * tenths, 47)
    yield Job(f"verify {20 * tenths} patterns of 47 neurons", "verify checked.npy", None)
    command = f"study grid -o large-study --neurons 67 --patterns 9,27 --seeds {3 * tenths}"
    yield Job(f"a study with {3 * tenths} seeds, and its report", command, None)


def _write_patterns(path, count, neurons):
    np.save(path, np.random.default_rng([count, neurons]).random((count, neurons)) < 0.5)


def _write_labelled(folder, count, neurons, inputs=20):
    """Noisy copies of ten prototypes."""
    random = np.random.default_rng(1)
    prototypes, labels = random.random((10, neurons)) < 0.5, np.arange(count + inputs) % 10
    copies = prototypes[labels] ^ (random.random((count + inputs, neurons)) < 0.2)
    np.save(folder / "known.npy", copies[:count])
    np.savetxt(folder / "known.txt", labels[:count], "%d")
    np.save(folder / "inputs.npy", copies[count:])


def _write_graph(path, vertices, edges):
    ends = np.random.default_rng(1).integers(1, vertices + 1, (edges, 2))
    np.savetxt(path, np.column_stack([ends, np.ones(edges)]), "%d", header=f"{vertices} {edges}", comments="")
