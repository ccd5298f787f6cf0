"""The networks as PyTorch trains them."""
