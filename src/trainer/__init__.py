"""Trains Zugwarp's evaluation network on its own games. See docs/training.md."""
