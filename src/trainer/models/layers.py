"""Chooses between the plain and the fast form of the costly layers. Triton comes only with PyTorch's GPU builds."""

from torch import Tensor

from . import contexts, products


def weigh_products(views: Tensor, zones: Tensor, rows: Tensor, biases: Tensor, weights: Tensor, offset: int) -> Tensor:
    if views.is_cuda:
        from .gpu import products as fast

        return fast.weigh_products(views, zones, rows, biases, weights, offset)
    return products.weigh_products(views, zones, rows, biases, weights, offset)


def sum_contexts(view: Tensor, weights: Tensor) -> Tensor:
    if view.is_cuda:
        from .gpu import contexts as fast

        return fast.sum_contexts(view, weights)
    return contexts.sum_contexts(view, weights)


def of_bucket(outputs: Tensor, bucket: Tensor, buckets: int) -> Tensor:
    """Each position's own neurons, from those of all buckets side by side."""
    outputs = outputs.view(len(bucket), buckets, -1)
    return outputs.gather(1, bucket[:, None, None].expand(-1, 1, outputs.shape[2])).squeeze(1)
