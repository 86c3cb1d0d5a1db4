#!/usr/bin/env python3
"""Times sigmapi beside PyTorch, NumPy and Encog, and writes a table, JSON and a plot. See docs/bench.md."""

import argparse
import json
import os
import platform
import re
import shutil
import sys
import time
from dataclasses import asdict
from pathlib import Path

import report
from parts import GROUPS, PARTS
from tools import HERE, BenchError, Tools


def parse():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", help=f"of {', '.join([*GROUPS, *PARTS])} (default: cpu, and gpu if it runs)"
    )
    parser.add_argument(
        "-o", "--output", type=Path, default=HERE.parent / "target" / "bench", help="the folder to write"
    )
    parser.add_argument("--patterns", type=Path, help="a file for the part `process`: a pattern a line, with spaces")
    parser.add_argument(
        "--backend",
        choices=["cpu", "cuda", "auto"],
        default="cpu",
        help="for `features`, `showcase`, `cuts` and `study`",
    )
    parser.add_argument("--glyphs", type=Path, help="a .hex font for the part `showcase`")
    parser.add_argument("--patience", type=float, default=600, help="the most seconds for one of its trainings")
    parser.add_argument("--graphs", type=Path, nargs="+", help="files for the part `cuts`")
    parser.add_argument("--cores", type=int, default=2, help="for everything that runs on the CPU (default: 2)")
    parser.add_argument("--command", default=shutil.which("sigmapi") or str(HERE.parent / "sigmapi"))
    arguments = parser.parse_args()
    for name in arguments.parts:
        if name not in GROUPS and name not in PARTS:
            parser.error(f"there is no part {name}: choose from {', '.join([*GROUPS, *PARTS])}")
    if arguments.cores < 1:
        parser.error("--cores must be 1 or more")
    return arguments


def hardware(rows, tools):
    measured = rows[0].measured
    if measured["backend"] == "cuda" and "device" in measured:
        return f"{measured['device']}, whose copies move {measured['copyBandwidth'] / 1e12:.2f} TB/s"
    if measured["backend"] == "cuda":
        return tools.sigmapi("devices", on_card=True)["cards"][0]["name"]
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return f"{len(tools.cores)} cores of {model[1] if model else platform.machine()}"


def save(results, folder):
    (folder / "results.json").write_text(json.dumps(results, indent=1))
    (folder / "results.md").write_text(report.markdown(results), "utf-8")
    report.plot(results, folder / "results.png")


def main():
    arguments = parse()
    cores = sorted(os.sched_getaffinity(0))[: arguments.cores]
    tools = Tools(os.path.abspath(shutil.which(arguments.command) or arguments.command), cores)
    names = arguments.parts or (["cpu"] if tools.sigmapi("devices")["cudaProblem"] else ["gpu", "cpu"])
    arguments.output.mkdir(parents=True, exist_ok=True)
    earlier = arguments.output / "results.json"
    results, failed = json.loads(earlier.read_text()) if earlier.exists() else {}, False
    for part in (part for name in names for part in GROUPS.get(name) or [PARTS[name]]):
        start, name = time.perf_counter(), part.__name__
        try:
            rows = list(part(tools, arguments))
        except (BenchError, ImportError, OSError) as problem:
            print(f"{name}: {problem}", file=sys.stderr)
            failed = True
            continue
        results[name] = {"title": part.__doc__, "hardware": hardware(rows, tools), "rows": list(map(asdict, rows))}
        save(results, arguments.output)
        print(report.markdown({name: results[name]}), flush=True)
        print(f"{name} took {time.perf_counter() - start:.0f} s", file=sys.stderr)
    return failed


if __name__ == "__main__":
    sys.exit(main())
