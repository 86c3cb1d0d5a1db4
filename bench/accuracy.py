"""Holds `sigmapi classify` against nearest neighbour on the same bits. See docs/classify.md."""

import argparse
import gzip
import json
import subprocess
import tempfile
from pathlib import Path

import numpy as np

SIGMAPI = Path(__file__).resolve().parent.parent / "sigmapi"
TRAINING_ROWS = 1000


def load(data, labels):
    """Grey values and labels, from a CSV table or from a pair of gzipped IDX files of bytes."""
    if labels in ("first", "last"):
        table = np.loadtxt(data, delimiter=",", dtype=int)
        column = 0 if labels == "first" else -1
        return np.delete(table, column, axis=1), table[:, column]
    names = np.frombuffer(gzip.decompress(Path(labels).read_bytes()), np.uint8, offset=8)
    greys = np.frombuffer(gzip.decompress(Path(data).read_bytes()), np.uint8, offset=16)
    return greys.reshape(len(names), -1).astype(int), names.astype(int)


def nearest_neighbour(greys, names):
    """Of equally near training rows, the first counts."""
    seen = greys[:TRAINING_ROWS]
    bits = np.where(greys >= (seen.min() + seen.max()) / 2, 1.0, -1.0)
    nearest = (bits[TRAINING_ROWS:] @ bits[:TRAINING_ROWS].T).argmax(axis=1)
    return np.mean(names[nearest] == names[TRAINING_ROWS:])


def sigmapi(*arguments):
    command = [SIGMAPI, *arguments, "--labels", "last", "--json"]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def main():
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to `sigmapi train`.")
    parser.add_argument("data")
    parser.add_argument("labels", help="first, last or an IDX file")
    arguments, options = parser.parse_known_args()
    greys, names = load(arguments.data, arguments.labels)
    with tempfile.TemporaryDirectory() as folder:
        train, test, model = (Path(folder, name) for name in ("train.csv", "test.csv", "model.sigmapi"))
        for path, rows in zip((train, test), np.split(np.column_stack((greys, names)), [TRAINING_ROWS])):
            np.savetxt(path, rows, fmt="%d", delimiter=",")
        sigmapi("train", train, "-o", model, *options)
        for readout in ("energy", "recall"):
            print(f"{readout}: {sigmapi('classify', model, test, '--readout', readout)['accuracy']:.1%}")
    print(f"nearest neighbour: {nearest_neighbour(greys, names):.1%}")


if __name__ == "__main__":
    main()
