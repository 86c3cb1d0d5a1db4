"""The random patterns of `sigmapi bench` with its default seed, so that the baselines work on the same data."""

import numpy as np

SEED, PATTERNS, NOISE = 1, 0, 1


def _draw(key, index):
    """SplitMix64, as in sigmapi.model.Dice."""
    z = key + (np.array(index, np.uint64, ndmin=1) + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
    z = (z ^ z >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ z >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return z ^ z >> np.uint64(31)


def _flipped(patterns, probability, use):
    count, neurons = patterns.shape
    keys = _draw(_draw(_draw(np.uint64(SEED), use), np.arange(count)), 0)
    uniform = (_draw(keys[:, None], np.arange(neurons)) >> np.uint64(11)) * 2.0**-53
    return np.where(uniform < probability, -patterns, patterns)


def random_patterns(count, neurons, bias=0.5):
    return _flipped(np.full((count, neurons), -1, np.int8), bias, PATTERNS)


def with_noise(patterns, probability):
    return _flipped(patterns, probability, NOISE)
