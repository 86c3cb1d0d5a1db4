"""Turns the results, a dictionary of parts, into a Markdown table and a plot."""

from dataclasses import dataclass, field

from matplotlib.figure import Figure

COLUMNS = [
    "Case",
    "Timed",
    "sigmapi",
    "Baseline",
    "Ratio",
    "Warm",
    "Warm ratio",
    "Clean step",
    "Bandwidth",
    "Memory",
    "Notes",
]
FLOOR = "estimated floor"


@dataclass
class Row:
    """sigmapi's time for `what`, beside a baseline's. `measured` is all that sigmapi reported."""

    case: str
    what: str
    seconds: float | None
    measured: dict
    baseline: str | None = None
    baseline_seconds: float | None = None
    notes: list[str] = field(default_factory=list)


def _scaled(value, units):
    """Three digits, in the largest of the units that the value reaches. Takes {name: size}, falling."""
    if value is None:
        return ""
    name = next((name for name, size in units.items() if value >= 0.9995 * size), list(units)[-1])
    return f"{float(f'{value / units[name]:.3g}'):g} {name}"


def scaled_time(seconds):
    return _scaled(seconds, {"s": 1, "ms": 1e-3, "µs": 1e-6, "ns": 1e-9})


def scaled_bytes(count):
    return _scaled(count, {"GB": 1e9, "MB": 1e6, "kB": 1e3})


def _ratio(row):
    if row["baseline"] == FLOOR:
        return f"{row['seconds'] / row['baseline_seconds']:.1f}x"
    return f"{float(format(row['baseline_seconds'] / row['seconds'], '.3g')):,g}x" if row["baseline"] else ""


def _cells(row):
    measured = row["measured"]
    share = measured.get("bandwidthShare")
    return [
        row["case"],
        row["what"],
        scaled_time(row["seconds"]),
        f"{row['baseline']}: {scaled_time(row['baseline_seconds'])}" if row["baseline"] else "",
        _ratio(row),
        scaled_time(measured.get("warmSeconds")),
        f"{measured['warmRatio']:.1f}x" if "warmRatio" in measured else "",
        scaled_time(measured.get("cleanStepSeconds")),
        "" if share is None else f"{share:.0%}",
        scaled_bytes(measured.get("bytes")),
        "; ".join(row["notes"]),
    ]


def markdown(results):
    lines = []
    for name, part in results.items():
        columns = zip(COLUMNS, *map(_cells, part["rows"]))
        table = zip(*((title, "---", *cells) for title, *cells in columns if any(cells)))
        lines += [f"### {name}", "", f"{part['title']} Hardware: {part['hardware']}.", ""]
        lines += [*("| " + " | ".join(cells) + " |" for cells in table), ""]
    return "\n".join(lines)


def plot(results, path):
    rows = [(name, row) for name, part in results.items() for row in part["rows"] if row["seconds"]]
    if not rows:
        return
    figure = Figure(figsize=(11, 1.2 + 0.3 * len(rows)), layout="constrained")
    axes = figure.subplots()
    for place, (_, row) in enumerate(rows):
        if row["baseline"]:
            ends = row["seconds"], row["baseline_seconds"]
            axes.plot(ends, [place, place], color="0.8", zorder=1)
            label = f"{_ratio(row)} {row['baseline']}"
            axes.annotate(label, (max(ends), place), (8, 0), textcoords="offset points", va="center", fontsize=8)
    places = range(len(rows))
    axes.scatter([row["seconds"] for _, row in rows], places, label="sigmapi")
    axes.scatter([row["baseline_seconds"] or float("nan") for _, row in rows], places, marker="s", label="baseline")
    axes.set_yticks(places, [f"{name}: {row['case']} ({row['what']})" for name, row in rows], fontsize=8)
    axes.set(xscale="log", xlabel="seconds", ylim=(len(rows) - 0.5, -0.5))
    axes.set_xlim(right=30 * axes.get_xlim()[1])
    axes.grid(axis="x", color="0.92")
    axes.set_axisbelow(True)
    figure.legend(loc="outside upper right", ncols=2, frameon=False)
    figure.savefig(path, dpi=110)
