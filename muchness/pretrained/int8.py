"""A model's linear layers in 8-bit integers, which a CPU multiplies over twice as fast."""

import math
from typing import Any

import torch
from scipy.linalg import hadamard

BLOCK = 128
# A processor without VNNI adds each two products in 16 bits, which the full 127 would overflow.
LARGEST_WEIGHT = 90
ZERO = 128


class Int8Linear(torch.nn.Module):  # type: ignore[misc,unused-ignore]
    """Weights are scaled by row and inputs by token, after a Hadamard rotation of both.

    The rotation cancels in the product. It spreads a language model's few huge activations over
    their neighbours, so that eight bits are enough (Ashkboos et al. 2024, QuaRot).
    """

    def __init__(self, linear: Any):
        super().__init__()
        size = math.gcd(linear.in_features, BLOCK)
        self._rotation = (hadamard(size) / math.sqrt(size)).astype("float32")
        weights, scales = self._scaled(linear.weight.detach().float(), LARGEST_WEIGHT)
        self._weights = torch.ops.onednn.qlinear_prepack(weights.round_().to(torch.int8), None)
        self._scales = scales.flatten()
        self._zeros = torch.zeros(linear.out_features, dtype=torch.long)
        self._bias = None if linear.bias is None else linear.bias.float()

    def forward(self, inputs: Any) -> Any:
        rows, scales = self._scaled(inputs.flatten(0, -2), ZERO - 1)
        product = torch.ops.onednn.qlinear_pointwise(
            *(rows.add_(ZERO + 0.5).to(torch.uint8), 1.0, ZERO),
            *(self._weights, self._scales, self._zeros, None),
            *(1.0, 0, torch.float32, "none", [], ""),
        ).mul_(scales)
        outputs = product if self._bias is None else product.add_(self._bias)
        return outputs.unflatten(0, inputs.shape[:-1])

    def _scaled(self, rows: Any, largest: int) -> tuple[Any, Any]:
        # On AMD's processors, NumPy's BLAS is far quicker at this than PyTorch's.
        blocks = rows.reshape(-1, len(self._rotation)).numpy()
        rotated = torch.from_numpy(blocks @ self._rotation).view(rows.shape)
        peaks = torch.maximum(rotated.amax(1, keepdim=True), -rotated.amin(1, keepdim=True))
        scales = peaks.clamp_(min=1e-12) / largest
        return rotated.div_(scales), scales


def quantised(model: Any) -> Any:
    """The model with 8-bit linear layers, and 32-bit floats elsewhere."""
    with torch.no_grad():
        for parent in [m for m in model.modules() if not isinstance(m, torch.nn.Linear)]:
            for name, child in parent.named_children():
                if isinstance(child, torch.nn.Linear):
                    setattr(parent, name, Int8Linear(child))
    return model.float()
