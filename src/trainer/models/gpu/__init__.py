"""Triton kernels for what PyTorch's own operations do too slowly on a GPU."""
