"""A linear-chain conditional random field (Lafferty et al., 2001), for a whole batch at once."""

import math
from collections.abc import Sequence

import numpy as np
import torch
import torch.nn.functional as F
from allennlp.modules.conditional_random_field.conditional_random_field import allowed_transitions
from torch import Tensor, nn

from crossree_allennlp.modules.crf_decoding import CrfDecoder
from crossree_allennlp.tasks.spans import OUTSIDE


class LinearChainCrf(nn.Module):
    """score(y) = start[y_1] + Σ emissions[i, y_i] + Σ transitions[y_i, y_i+1] + end[y_n].

    The likelihood sums over all sequences, and decoding keeps to valid BIO sequences. The scores start at
    zero, since a short fine-tuning run never unlearns random ones.

    Args:
        tags: The BIO tags, by index.
    """

    def __init__(self, tags: Sequence[str]) -> None:
        super().__init__()
        size = len(tags)
        self.transitions = nn.Parameter(torch.zeros(size, size))
        self.start_transitions = nn.Parameter(torch.zeros(size))
        self.end_transitions = nn.Parameter(torch.zeros(size))
        # The last two indices stand for the start and the end of the sequence.
        constraints = np.full((size + 2, size + 2), -math.inf)
        constraints[tuple(zip(*allowed_transitions("BIO", dict(enumerate(tags))), strict=True))] = 0
        self._constraints = np.vstack([constraints[:-1, :-2], constraints[:-2, -1]])
        self._outside_id = list(tags).index(OUTSIDE)

    def forward(self, emissions: Tensor, tags: Tensor, mask: Tensor) -> Tensor:
        """Return the negative log-likelihood of each sequence, `(batch,)`.

        `tags` has each word's index, or is a mask like `emissions` of the tags that each word may have. The
        likelihood then sums over the paths within the mask (Tsuboi et al., 2008).
        """
        with torch.autocast(emissions.device.type, enabled=False):
            # A loop's many small kernels starve a GPU; products of whole matrices cost a CPU more.
            compute_partition = self._scan_partition if emissions.is_cpu else self._reduce_partition
            if tags.dim() == emissions.dim():
                allowed = emissions.masked_fill(~tags, -math.inf)
                return compute_partition(emissions, mask) - compute_partition(allowed, mask)
            return compute_partition(emissions, mask) - self._score_paths(emissions, tags, mask)

    def _score_paths(self, emissions: Tensor, tags: Tensor, mask: Tensor) -> Tensor:
        paths = torch.zeros_like(emissions).scatter_(2, tags[..., None], 1) * mask[..., None]
        is_last = mask & ~F.pad(mask[:, 1:], (0, 1))
        return (
            (paths * emissions).sum((1, 2))
            + (paths[:, :-1] @ self.transitions * paths[:, 1:]).sum((1, 2))
            + paths[:, 0] @ self.start_transitions
            + (paths * is_last[..., None]).sum(1) @ self.end_transitions
        )

    def _scan_partition(self, emissions: Tensor, mask: Tensor) -> Tensor:
        """The forward algorithm, one word at a time. Padding passes the scores on."""
        first_emission, *later_emissions = emissions.unbind(1)
        scores, weights = self.start_transitions + first_emission, self.transitions.exp()
        for emission, is_word in zip(later_emissions, mask[:, 1:, None].unbind(1), strict=True):
            maxima = scores.detach().amax(1, keepdim=True)
            incoming = ((scores - maxima).exp() @ weights).log() + maxima
            scores = torch.where(is_word, incoming + emission, scores)
        return (scores + self.end_transitions).logsumexp(1)

    def _reduce_partition(self, emissions: Tensor, mask: Tensor) -> Tensor:
        """Each word is a matrix from the previous tag to its own. Multiply neighbours until one is left."""
        # Any row of the first word's matrix holds the start scores, and padding is the identity.
        is_first = torch.arange(mask.size(1), device=mask.device) == 0
        transitions = torch.where(is_first[:, None, None], self.start_transitions, self.transitions)
        maxima = emissions.detach().amax(2)
        matrices = transitions.exp() * (emissions - maxima[..., None]).exp()[:, :, None]
        identity = torch.eye(emissions.size(2), dtype=matrices.dtype, device=matrices.device)
        products = torch.where(mask[..., None, None], matrices, identity)
        log_scale = (maxima * mask).sum(1)
        while products.size(1) > 1:
            if products.size(1) % 2:
                products = torch.cat([products, identity.expand_as(products[:, :1])], dim=1)
            left, right = products.unflatten(1, (-1, 2)).unbind(2)
            products = left @ right
            scales = products.detach().amax((2, 3), keepdim=True)
            products = products / scales
            log_scale = log_scale + scales.log().sum((1, 2, 3))
        return (products[:, 0, 0] @ self.end_transitions.exp()).log() + log_scale

    def create_decoder(self) -> CrfDecoder:
        """Return a copy of the scores on the host."""
        scores = torch.cat([self.transitions, self.start_transitions[None], self.end_transitions[None]])
        constrained = scores.detach().cpu().double().numpy() + self._constraints
        return CrfDecoder(constrained[-2], constrained[:-2], constrained[-1], self._outside_id)
