"""Checks the file that python_test.cpp has written with PtContent."""

import sys

import torch

for mmap in (False, True):
    loaded = torch.load(sys.argv[1], weights_only=True, mmap=mmap)
    tensors = loaded.pop("tensors")
    expected = {
        "plain": [None, True, False, -1, 2**40, -(2**63), 0.1, "naïve\n"],
        ("paper", "cites", "paper"): {7: (), "empty": [], "nothing": {}},
    }
    # Their spellings tell True from 1, and show the order.
    assert repr(loaded) == repr(expected), loaded

    expected_tensors = [
        torch.arange(6, dtype=torch.float32).view(1, 2, 3),
        torch.tensor(0.1, dtype=torch.float64),
        torch.tensor([-1, 2**40]),
        torch.empty(2, 0, dtype=torch.int64),
        torch.tensor([-3], dtype=torch.int32),
        torch.tensor([-3], dtype=torch.int16),
        torch.tensor([-3], dtype=torch.int8),
        torch.tensor([200], dtype=torch.uint8),
        torch.tensor([1.0], dtype=torch.float16),
        torch.tensor([[True, False]] * 3),
    ]
    for actual, wanted in zip(tensors, expected_tensors, strict=True):
        torch.testing.assert_close(actual, wanted, rtol=0, atol=0, check_stride=True)
