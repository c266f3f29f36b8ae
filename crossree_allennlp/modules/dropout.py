"""Dropout that is fast on a CPU, where torch draws uniform numbers over twice as fast as Bernoulli ones."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn


def apply_dropout(values: Tensor, probability: float) -> Tensor:
    if not (values.is_cpu and 0 < probability < 1):
        return F.dropout(values, probability)
    return values * torch.rand(values.shape).ge_(probability).div_(1 - probability)


class FastDropout(nn.Dropout):
    def forward(self, values: Tensor) -> Tensor:
        return apply_dropout(values, self.p) if self.training else values
