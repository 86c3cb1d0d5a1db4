"""The NumPy baseline: the perceptron rule on a dense float32 tensor, through BLAS.

`numpy_rule.py PATTERNS SIZE` takes a step on each pattern, and prints the time of one and the wrong neurons as JSON.
It is a process of its own so that BLAS starts with the cores that it is given.
"""

import json
import sys
import time

import numpy as np

CACHED_WEIGHTS = 2**17


def learn(weights, patterns):
    n, wrong = len(weights), []
    rows, chunk, diagonal = weights.reshape(-1, n), max(1, CACHED_WEIGHTS // n), np.arange(n)
    for y in patterns:
        fields = weights
        for _ in range(weights.ndim - 1):
            fields = fields.reshape(-1, n) @ y
        e = y - np.sign(fields)
        wrong.append(int(np.count_nonzero(e)))
        if not wrong[-1]:
            continue
        value, slope = y, e
        for _ in range(weights.ndim - 2):
            value, slope = np.outer(value, y).ravel(), (np.outer(slope, y) + np.outer(value, e)).ravel()
        left, right = np.stack([slope, value], 1), np.stack([y, e])
        for r in range(0, len(rows), chunk):
            rows[r : r + chunk] += left[r : r + chunk] @ right
        for i in range(weights.ndim):
            for j in range(i):
                np.moveaxis(weights, (j, i), (0, 1))[diagonal, diagonal] = 0
    return wrong


def main():
    patterns, size = np.loadtxt(sys.argv[1], np.float32), int(sys.argv[2])
    weights = np.zeros((patterns.shape[1],) * size, np.float32)
    learn(weights, patterns[:2])
    weights.fill(0)
    start = time.perf_counter()
    wrong = learn(weights, patterns)
    print(json.dumps({"seconds": (time.perf_counter() - start) / len(wrong), "wrong": wrong}))


if __name__ == "__main__":
    main()
