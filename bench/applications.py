"""The parts that time whole applications on the backend given with --backend."""

import itertools
import tempfile
from pathlib import Path

from jobs import NOISE
from report import Row
from tools import NOT_CONVERGED, BenchError, TooSlow

PROBES = 1000


def showcase(tools, arguments):
    """Every storable glyph of a font in one network, and recall from 5% noise."""
    if not arguments.glyphs:
        raise BenchError("give --glyphs, a file in Unifont's .hex format")
    where, on_card = ["--backend", arguments.backend], arguments.backend != "cpu"
    glyphs = arguments.glyphs.read_text().splitlines()
    stride = -(-len(glyphs) // PROBES)
    with tempfile.TemporaryDirectory() as folder:
        probes, model = Path(folder, "probes.hex"), Path(folder, "model")
        probes.write_text("\n".join(glyphs[stride - 1 :: stride]))
        for order, dilation, margin in itertools.product((2, 3), (0, 1), (0, 1)):
            case = f"order {order}, λ = {dilation}, margin {margin}"
            settings = ["--order", order, "--lambda", dilation, "--margin", margin, "--drop-conflicts", *where]
            train = ["train", arguments.glyphs, "-o", model, *settings]
            try:
                report, seconds = tools.clocked(
                    *train, on_card=on_card, patience=arguments.patience, good=(0, NOT_CONVERGED)
                )
            except TooSlow:
                yield Row(
                    case,
                    "the whole process",
                    None,
                    {"backend": arguments.backend},
                    notes=[f"given up after {arguments.patience:g} s"],
                )
                Path(f"{model}.checkpoint").unlink(missing_ok=True)
                continue
            recall = tools.sigmapi("recall", model, probes, "--noise", NOISE, *where, on_card=on_card)
            notes = [
                f"{report['stable']:,} of {report['patterns']:,} stable after {report['epochs']} epochs",
                f"{recall['restored']:,} of {len(recall['results']):,} probes restored",
            ]
            yield Row(case, "the whole process", seconds, report, notes=notes)


def cuts(tools, arguments):
    """The largest cut of each graph that a second's search finds."""
    if not arguments.graphs:
        raise BenchError("give --graphs, files in the format of the G-set")
    for graph in arguments.graphs:
        search = ["minimize", graph, "--max-cut", "--seconds", 1, "--backend", arguments.backend]
        report = tools.sigmapi(*search, on_card=arguments.backend != "cpu")
        del report["state"]
        yield Row(graph.name, "until the best cut", report["foundAfter"], report, notes=[f"cut {report['cut']:,}"])


def study(tools, arguments):
    """The trials of the thesis study, beside the same on the CPU."""
    with tempfile.TemporaryDirectory() as folder:

        def run(backend):
            trials = ["study", "thesis", "-o", Path(folder, backend), "--no-report", "--backend", backend]
            return tools.sigmapi(*trials, on_card=backend != "cpu")

        cpu = run("cpu")
        report = cpu if arguments.backend == "cpu" else run(arguments.backend)
    row = Row(f"{report['trials']:,} trials", "a trial", 1 / report["trialsPerSecond"], report)
    if report is not cpu:
        row.baseline, row.baseline_seconds = f"sigmapi on {len(tools.cores)} cores", 1 / cpu["trialsPerSecond"]
    yield row
