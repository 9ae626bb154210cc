"""A launch of each kernel, with the answer that NumPy computes.

Each `*_launch` function takes a Case and the tile sizes. It returns the grid and the arguments,
whose output buffers hold the answer.
"""

import math
import random

import buffers
import numpy as np


class Buffer:
    def __init__(self, kind, shape, **fill):
        self.entry = {"type": kind, "count": math.prod(shape), **fill}
        self.data = numbers(kind, buffers.contents(self.entry)).reshape(shape)
        self.strides = [stride // 8 for stride in self.data.strides]


def numbers(kind, data):
    codes, order = np.unique(np.frombuffer(data, f"<u{buffers.SIZES[kind]}"), return_inverse=True)
    return np.array([buffers.decode(kind, code.tobytes()) for code in codes], np.float64)[order]


class Case:
    def __init__(self, cpu, words):
        self.words, self.seed = words, 0
        self.fp8 = "fp8_fnuz" if cpu == "gfx942" else "fp8"
        self.half = "f16" if "f16" in words else "bf16"
        self.stored = self.fp8 if "fp8" in words else self.half
        self.trips = 3 + int(words.get("stages", 2))  # The pipeliner peels all but one stage.

    def noise(self, kind, *shape, low=-8, high=8, unit=1 / 8):
        self.seed += 1
        return Buffer(kind, shape, random=[low, high], unit=unit, seed=self.seed)

    def sizes(self, rows, columns, depth):
        """The last tile is partly outside in both directions."""
        count = 1 if rows * columns * depth >= 1 << 21 else 2
        return count * rows - 5, count * columns - 16, self.trips * depth, [count * count]


def given(values):
    return Buffer("i32", np.shape(values), values=[int(value) for value in np.ravel(values)])


def output(kind, *shape, error=2**-7):
    """What the kernel must not touch keeps its fill. `error` is a share of the largest answer."""
    buffer = Buffer(kind, shape, fill=-96.0)
    buffer.error = error
    return buffer


def weights(score, allowed=True):
    """The softmax of each row, and the logarithm of its sum."""
    power = np.where(allowed, np.exp(score), 0)
    return power / power.sum(-1, keepdims=True), np.log(power.sum(-1))


def gemm_launch(case, rows, columns, depth):
    m, n, k, grid = case.sizes(rows, columns, depth)
    k -= 16 * ("ragged" in case.words)
    a, bias, out = (
        case.noise(case.half, m, k),
        case.noise(case.half, n),
        output(case.half, m + 1, n + 16),
    )
    by_rows = "rowmajor" in case.words
    b = case.noise(case.half, *((k, n) if by_rows else (n, k)))
    out.data[:m, :n] = a.data @ (b.data if by_rows else b.data.T) + bias.data
    return grid, [a, b, bias, out, m, n, k, k, *((n, 1) if by_rows else (1, k)), n + 16]


def block_gemm_launch(case, rows, columns, depth):
    m, n, k, grid = case.sizes(rows, columns, depth)
    a, b, out = (
        case.noise(case.fp8, m, k),
        case.noise(case.fp8, n, k),
        output("bf16", m + 1, n + 16),
    )
    a_scales, b_scales = (
        case.noise("f32", count, k // depth, low=2, high=12) for count in (m, math.ceil(n / 128))
    )
    right = b.data * b_scales.data.repeat(depth, 1).repeat(128, 0)[:n]
    out.data[:m, :n] = (a.data * a_scales.data.repeat(depth, 1)) @ right.T
    return grid, [a, b, a_scales, b_scales, out, m, n, k, k, k, k // depth, k // depth, n + 16]


def mxfp4_gemm_launch(case, rows, columns, depth):
    m, n, k, grid = case.sizes(rows, columns, depth)
    row = 16 * math.ceil(k / 512)
    a, b = (case.noise("u8", count, k // 2, low=0, high=255, unit=1) for count in (m, n))
    a_scales, b_scales = (
        case.noise("u8", count, row, low=123, high=126, unit=1) for count in (m, n)
    )
    table = np.outer([1, -1], [0, 0.5, 1, 1.5, 2, 3, 4, 6]).ravel()
    left, right = (
        table[np.stack([pairs.data % 16, pairs.data // 16], -1).astype(int)].reshape(-1, k)
        * 2 ** (scales.data - 127).repeat(32, 1)[:, :k]
        for pairs, scales in ((a, a_scales), (b, b_scales))
    )
    out = output("bf16", m + 1, n + 16)
    out.data[:m, :n] = left @ right.T
    return grid, [a, b, a_scales, b_scales, out, m, n, k, k // 2, k // 2, row, row, n + 16]


def int4_gemm_launch(case, rows, columns, depth):
    m, n, k, grid = case.sizes(rows, columns, depth)
    a, b = case.noise(case.half, m, k), case.noise("u8", k // 2, n, low=0, high=255, unit=1)
    scales = case.noise(case.half, math.ceil(k / 128), n, low=1, high=8, unit=1 / 32)
    zeros, out = (
        case.noise("u8", math.ceil(k / 128), n, low=6, high=9, unit=1),
        output(case.half, m + 1, n + 16),
    )
    nibbles = np.stack([b.data % 16, b.data // 16], 1).reshape(k, n)
    out.data[:m, :n] = a.data @ (
        (nibbles - zeros.data.repeat(128, 0)[:k]) * scales.data.repeat(128, 0)[:k]
    )
    return grid, [a, b, scales, zeros, out, m, n, k, k, n, n, n + 16]


def moe_gemm_launch(case, rows, columns, depth):
    choices, n, k = 2 * rows - 10, columns - 16, case.trips * depth
    a, b = case.noise(case.stored, choices // 2, k), case.noise(case.stored, 3, n, k)
    gates, out = case.noise("f32", choices, low=1), output("bf16", choices + 1, n + 16)
    order = random.Random(1).sample(range(choices), choices)
    tiles = {2: order[: rows - 3], 0: order[rows - 3 :], -1: []}
    for expert, tile in tiles.items():
        out.data[tile, :n] = (
            a.data[[choice // 2 for choice in tile]] @ b.data[expert].T * gates.data[tile, None]
        )
    routes = given([tile + [choices] * (rows - len(tile)) for tile in tiles.values()])
    return [3], [a, b, routes, given(list(tiles)), gates, out, choices, n, k, k, n * k, k, n + 16]


def attention_launch(case, rows, step, width):
    queries, heads, scale = rows - 3, 2, width**-0.5
    keys = queries + (case.trips - 1) * step + 11
    q, v = (
        case.noise(case.half, queries, heads, width, unit=1 / 4),
        case.noise(case.half, keys, 1, width),
    )
    k = case.noise(case.half, keys, 1, width, unit=1 / 4)
    out, log_sums = (
        output(case.half, queries + 1, heads, width + 16),
        output("f32", heads * queries + 8, error=1e-4),
    )
    weight, log_sum = weights(
        q.data.swapaxes(0, 1) @ k.data[:, 0].T * scale, np.tri(queries, keys, keys - queries, bool)
    )
    out.data[:queries, :, :width], log_sums.data[:-8] = (
        (weight @ v.data[:, 0]).swapaxes(0, 1),
        log_sum.ravel(),
    )
    return [1, heads], [
        q,
        k,
        v,
        out,
        log_sums,
        scale,
        queries,
        keys,
        heads,
        *q.strides[:2],
        *k.strides[:2],
        *v.strides[:2],
        *out.strides[:2],
    ]


def attention_backward_launch(case, own, step, width):
    """Only the first workgroup runs. The sums and deltas are inputs, so they are noise too."""
    length, scale = own + (case.trips - 1) * step - 5, width**-0.5
    q, k, v, d_out = (case.noise(case.half, length, width) for _ in range(4))
    log_sums, deltas = case.noise("f32", length, low=16, high=32), case.noise("f32", length)
    d_q, d_k, d_v = (output(case.half, own + 1, width + 16) for _ in range(3))
    weight = np.tril(np.exp(q.data @ k.data.T * scale - log_sums.data[:, None]))
    d_score = weight * (d_out.data @ v.data.T - deltas.data[:, None]) * scale
    for out, answer in (
        (d_q, d_score @ k.data),
        (d_k, d_score.T @ q.data),
        (d_v, weight.T @ d_out.data),
    ):
        out.data[:own, :width] = answer[:own]
    return [1], [q, k, v, d_out, log_sums, deltas, d_q, d_k, d_v, scale, length, width, width + 16]


def paged_decode_launch(case, heads, step, width):
    lengths, sharing, pages = (
        [(case.trips + 1) * step - 5, 2 * step + 3],
        heads - 4,
        (case.trips + 1) * step // 16,
    )
    q, out = (
        case.noise(case.half, 2, 2 * sharing, width, unit=1 / 2),
        output(case.half, 2, 2 * sharing + 1, width + 16),
    )
    k, v = (case.noise(case.stored, 2 * pages, 16, 2, width) for _ in range(2))
    tables = np.reshape(random.Random(1).sample(range(2 * pages), 2 * pages), (2, pages))
    scale, cache_scale = width**-0.5, 0.75 if "fp8" in case.words else 1.0
    for sequence, group in np.ndindex(2, 2):
        key, value = (
            cache_scale
            * cache.data[tables[sequence], :, group].reshape(-1, width)[: lengths[sequence]]
            for cache in (k, v)
        )
        members = slice(group * sharing, (group + 1) * sharing)
        out.data[sequence, members, :width] = (
            weights(q.data[sequence, members] @ key.T * scale)[0] @ value
        )
    return [2, 2], [
        q,
        k,
        v,
        given(tables),
        given(lengths),
        out,
        scale,
        cache_scale,
        sharing,
        *q.strides[:2],
        *k.strides[:3],
        pages,
        *out.strides[:2],
    ]


def linear_attention_launch(case, chunk, width, values):
    length, columns = case.trips * chunk - 7, 2 * values
    q, k, v = (case.noise(case.half, length, count) for count in (width, width, columns))
    decays, state = case.noise("f32", length, high=0, unit=1 / 256), np.zeros((width, columns))
    out, last_state = (
        output(case.half, length + 1, columns + 16),
        output("f32", width, columns + 16),
    )
    for token in range(length):
        state = state * math.exp(decays.data[token]) + np.outer(k.data[token], v.data[token])
        out.data[token, :columns] = q.data[token] @ state
    last_state.data[:, :columns] = state
    return [2], [
        q,
        k,
        v,
        decays,
        out,
        last_state,
        length,
        width,
        columns,
        columns + 16,
        columns + 16,
    ]


def rmsnorm_launch(case, most):
    rows, width = 9, most - 112
    x, gains, out = (
        case.noise(case.half, rows, width),
        case.noise(case.half, width),
        output(case.half, rows + 1, most),
    )
    out.data[:rows, :width] = (
        x.data / np.sqrt((x.data**2).mean(1, keepdims=True) + 1e-5) * gains.data
    )
    return [2], [x, gains, out, 1e-5, rows, width, width, most]


def softmax_launch(case, step):
    width = case.trips * step - 112
    x, out = case.noise(case.half, 2, width), output(case.half, 2, width + 112)
    out.data[:, :width] = weights(x.data)[0]
    return [2], [x, out, width, width, width + 112]


def rope_launch(case, step, half):
    tokens = 2 * step - 5
    x, out = (
        case.noise(case.half, tokens, 2, 2 * half),
        output(case.half, tokens + 1, 2, 2 * half + 16),
    )
    cosines, sines = case.noise(case.half, 100, half), case.noise(case.half, 100, half)
    positions = random.Random(1).sample(range(100), tokens)
    turned = (x.data[..., :half] + 1j * x.data[..., half:]) * (cosines.data + 1j * sines.data)[
        positions, None
    ]
    out.data[:tokens, :, : 2 * half] = np.concatenate([turned.real, turned.imag], -1)
    return [2, 2], [
        x,
        cosines,
        sines,
        given(positions),
        out,
        tokens,
        *x.strides[:2],
        *out.strides[:2],
    ]


def quantise_launch(case, step, group):
    rows, width = 2 * step - 5, case.trips * group
    x = case.noise(case.half, rows, 2 * width, unit=1 / 4)
    out, scales = (
        output(case.fp8, rows + 1, width + 16, error=1 / 24),
        output("f32", rows + 1, case.trips, error=1e-4),
    )
    value = x.data[:, :width] / (1 + np.exp(-x.data[:, :width])) * x.data[:, width:]
    scales.data[:rows] = abs(value).reshape(rows, -1, group).max(2) / 224
    out.data[:rows, :width] = value / scales.data[:rows].repeat(group, 1)
    return [2], [x, out, scales, rows, width, 2 * width, width + 16, case.trips]
