"""products.py on tensor cores. Views are sorted by zone, and each zone's are a matrix of zeros and ones."""
# mypy: disable-error-code="import-untyped, import-not-found, untyped-decorator"

from typing import Any

import torch
import triton
import triton.language as tl
from torch import Tensor

from ...shape import FEATURES, FIRST_MAN, KING

TILE = 128  # views, features or products that a program works on
STEP = 64
RUN = 4096  # views whose gradients one program adds up
GRADIENT_COLUMNS = 256
GRADIENT_PEAK = 4.0  # Gradients are scaled to this, to suit 16-bit numbers.
FIRST = tl.constexpr(FIRST_MAN)
CODES = tl.constexpr(FIRST_MAN + FEATURES)


@triton.jit
def _part(bounds: tl.tensor, index: tl.tensor, size: tl.constexpr, zones: tl.constexpr) -> tuple[tl.tensor, ...]:
    """Cuts each zone's views into parts of at most `size`, and gives one's zone, start and end. It may be empty."""
    each = tl.arange(0, zones)
    starts, ends = tl.load(bounds + each), tl.load(bounds + each + 1)
    parts = (ends - starts + size - 1) // size
    through = tl.cumsum(parts, 0)
    is_mine = (through - parts <= index) & (index < through)
    start = tl.sum(tl.where(is_mine, starts + (index - through + parts) * size, 0))
    return tl.sum(tl.where(is_mine, each, 0)), start, tl.minimum(start + size, tl.sum(tl.where(is_mine, ends, 0)))


@triton.jit
def _multiply(
    ones: tl.tensor,
    order: tl.tensor,
    bounds: tl.tensor,
    rows: tl.tensor,
    biases: tl.tensor,
    products: tl.tensor,
    factors: tl.tensor,
    offset: tl.constexpr,
    zones: tl.constexpr,
    features: tl.constexpr,
    half: tl.constexpr,
    keeps_factors: tl.constexpr,
    tile: tl.constexpr,
    step: tl.constexpr,
) -> None:
    zone, start, end = _part(bounds, tl.program_id(0) // (half // tile), tile, zones)
    if start < end:
        views = start + tl.arange(0, tile)
        is_real = (views < end)[:, None]
        views = tl.minimum(views, end - 1).to(tl.int64)
        columns = tl.program_id(0) % (half // tile) * tile + tl.arange(0, tile)
        next_ones = ones + views[:, None] * CODES + FIRST + tl.arange(0, step)[None, :]
        next_rows = rows + (zone * features + tl.arange(0, step)[:, None]) * (2 * half) + columns[None, :]
        first, second = tl.zeros((tile, tile), tl.float32), tl.zeros((tile, tile), tl.float32)
        for _ in range(features // step):
            present = tl.load(next_ones)
            first = tl.dot(present, tl.load(next_rows), first)
            second = tl.dot(present, tl.load(next_rows + half), second)
            next_ones += step
            next_rows += step * 2 * half
        first = tl.minimum(tl.maximum(first + tl.load(biases + columns)[None, :], 0), 127)
        second = tl.minimum(tl.maximum(second + tl.load(biases + half + columns)[None, :], 0), 127)
        product = tl.floor((first * second + offset) * (1 / 128)) * (1 / 128)
        tl.store(products + tl.load(order + views)[:, None] * half + columns[None, :], product.to(tl.float16), is_real)
        if keeps_factors:
            kept = factors + views[:, None] * (2 * half) + columns[None, :]
            tl.store(kept, first.to(tl.int8), is_real)
            tl.store(kept + half, second.to(tl.int8), is_real)


@triton.jit
def _unmultiply(
    of_products: tl.tensor,
    order: tl.tensor,
    factors: tl.tensor,
    of_sums: tl.tensor,
    count: tl.tensor,
    half: tl.constexpr,
    tile: tl.constexpr,
) -> None:
    views = tl.program_id(0).to(tl.int64) // (half // tile) * 16 + tl.arange(0, 16)[:, None]
    columns = tl.program_id(0) % (half // tile) * tile + tl.arange(0, tile)[None, :]
    is_real = views < count
    gradient = tl.load(of_products + tl.load(order + views, is_real) * half + columns, is_real).to(tl.float32) / 128
    places = views * (2 * half) + columns
    first, second = tl.load(factors + places, is_real), tl.load(factors + places + half, is_real)
    tl.store(of_sums + places, tl.where((first > 0) & (first < 127), gradient * second, 0), is_real)
    tl.store(of_sums + places + half, tl.where((second > 0) & (second < 127), gradient * first, 0), is_real)


@triton.jit
def _add_to_rows(
    ones: tl.tensor,
    bounds: tl.tensor,
    of_sums: tl.tensor,
    of_rows: tl.tensor,
    scale: tl.tensor,
    zones: tl.constexpr,
    width: tl.constexpr,
    run: tl.constexpr,
    tile: tl.constexpr,
    tile_columns: tl.constexpr,
    step: tl.constexpr,
) -> None:
    zone, start, end = _part(bounds, tl.program_id(2), run, zones)
    if start < end:
        features = tl.program_id(0) * tile + tl.arange(0, tile)
        columns = tl.program_id(1) * tile_columns + tl.arange(0, tile_columns)
        total = tl.zeros((tile, tile_columns), tl.float32)
        for first in range(start, end, step):
            views = (first + tl.arange(0, step)[:, None]).to(tl.int64)
            present = tl.load(ones + views * CODES + FIRST + features[None, :], views < end, 0)
            gradient = tl.load(of_sums + views * width + columns[None, :], views < end, 0)
            total = tl.dot(tl.trans(present), gradient, total)
        places = (zone * (CODES - FIRST) + features[:, None]) * width + columns[None, :]
        tl.atomic_add(of_rows + places, total * tl.load(scale), sem="relaxed")


class _Weighed(torch.autograd.Function):
    @staticmethod
    def forward(
        context: Any, views: Tensor, zones: Tensor, rows: Tensor, biases: Tensor, weights: Tensor, offset: int
    ) -> Tensor:
        zone_count, features, width = rows.shape
        count, learns = zones.numel(), context.needs_input_grad[2]
        sorted_zones, order = zones.flatten().byte().sort()
        every_zone = torch.arange(zone_count + 1, dtype=torch.uint8, device=rows.device)
        bounds = torch.searchsorted(sorted_zones, every_zone, out_int32=True)
        weights = weights.half()
        ones = weights.new_zeros((count, FIRST_MAN + FEATURES)).scatter_(1, views.flatten(0, 1)[order].long(), 1)
        products = weights.new_empty((len(views), width))
        factors = rows.new_empty((count * learns, width), dtype=torch.int8)
        tensors = (ones, order, bounds, rows.half(), biases, products, factors)
        _multiply[((count // TILE + zone_count) * width // 2 // TILE,)](
            *tensors,
            offset,
            zone_count,
            features,
            width // 2,
            learns,
            TILE,
            STEP,
            num_warps=8,
            num_stages=_stages(rows),
        )
        context.save_for_backward(ones, order, bounds, products, factors, weights)
        return (products @ weights.T).float()

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        ones, order, bounds, products, factors, weights = context.saved_tensors
        (count, width), zone_count = factors.shape, len(bounds) - 1
        scale = (torch.linalg.vector_norm(gradients[0], torch.inf) / GRADIENT_PEAK).clamp(min=1e-30)
        of_output = (gradients[0] / scale).half()
        of_sums = products.new_empty((count, width))
        _unmultiply[(triton.cdiv(count, 16) * width // 2 // TILE,)](
            of_output @ weights, order, factors, of_sums, count, width // 2, TILE
        )
        of_rows = scale.new_zeros((zone_count, FEATURES, width))
        tensors = (ones, bounds, of_sums, of_rows, scale / 128)
        _add_to_rows[(FEATURES // TILE, width // GRADIENT_COLUMNS, count // RUN + zone_count)](
            *tensors, zone_count, width, RUN, TILE, GRADIENT_COLUMNS, STEP, num_warps=8, num_stages=_stages(of_rows)
        )
        of_biases = of_rows.view(zone_count, -1, 64, width)[:, KING - 2].sum((0, 1))  # Each view has its own king once.
        return None, None, of_rows, of_biases, (of_output.T @ products).float() * scale, None


def _stages(tensor: Tensor) -> int:
    """As many steps' inputs as a multiprocessor's shared memory holds, at 48 KiB each."""
    if not tensor.is_cuda:
        return 1
    limits = triton.runtime.driver.active.utils.get_device_properties(tensor.device.index)
    return max(1, min(int(limits["max_shared_mem"]) // (48 << 10), 4))


def weigh_products(views: Tensor, zones: Tensor, rows: Tensor, biases: Tensor, weights: Tensor, offset: int) -> Tensor:
    return _Weighed.apply(views, zones, rows, biases, weights, offset)  # type: ignore[no-untyped-call, no-any-return, unused-ignore]
