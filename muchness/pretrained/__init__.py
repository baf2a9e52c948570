"""Pretrained models, fetched and loaded on first use."""
