"""The PyTorch baselines: the perceptron rule as a good user would write it for a GPU."""

import time

import torch

DEVICE = "cuda"


def _timed(work, *arguments):
    torch.cuda.synchronize()
    start = time.perf_counter()
    result = work(*arguments)
    torch.cuda.synchronize()
    return time.perf_counter() - start, result


def _learn_dense(weights, patterns):
    n, wrong = len(weights), []
    for y in patterns:
        fields = weights
        for _ in range(weights.ndim - 1):
            fields = fields.view(-1, n) @ y
        e = y - fields.sign()
        wrong.append(int(e.count_nonzero()))
        if not wrong[-1]:
            continue
        value, slope = y, e
        for _ in range(weights.ndim - 2):
            value, slope = torch.outer(value, y).view(-1), (torch.outer(slope, y) + torch.outer(value, e)).view(-1)
        weights.view(-1, n).addmm_(torch.stack([slope, value], 1), torch.stack([y, e]))
        for i in range(weights.ndim):
            for j in range(i):
                weights.diagonal(0, j, i).zero_()
    return wrong


def _learn_listed(weights, sets, patterns):
    for y in patterns:
        members = y[sets]
        rest = members.prod(1, keepdim=True) * members
        e = y - torch.zeros_like(y).index_add_(0, sets.view(-1), (rest * weights[:, None]).view(-1)).sign()
        weights += (rest * e[sets]).sum(1)


def release():
    """Hands PyTorch's cached memory back to the card."""
    torch.cuda.empty_cache()


def dense(patterns, size):
    """A float32 tensor, with cuBLAS for fields and updates. Gives None if the tensor does not fit on the card."""
    neurons = patterns.shape[1]
    if 4 * neurons**size > 0.8 * torch.cuda.mem_get_info()[0]:
        return None
    x = torch.tensor(patterns, dtype=torch.float32, device=DEVICE)
    weights = torch.zeros((neurons,) * size, device=DEVICE)
    _learn_dense(weights, x[:3])
    weights.zero_()
    seconds, wrong = _timed(_learn_dense, weights, x)
    return {"seconds": seconds / len(x), "wrong": wrong}


def listed(patterns, size, count):
    """Gathers and scatters over its own draw of as many sets, sorted by their first member."""
    x = torch.tensor(patterns, dtype=torch.float32, device=DEVICE)
    sets = torch.randint(0, x.shape[1], (count, size), device=DEVICE).sort(1).values
    sets = sets[sets[:, 0].argsort()].contiguous()
    weights = torch.zeros(count, device=DEVICE)
    _learn_listed(weights, sets, x[:2])
    seconds, _ = _timed(_learn_listed, weights, sets, x)
    return {"seconds": seconds / len(x)}
