"""MUC (Vilain et al., 1995), B-cubed (Bagga and Baldwin, 1998) and CEAF-e (Luo, 2005), over mention spans."""

import math
from collections import Counter, defaultdict
from statistics import fmean, harmonic_mean

from crossree_allennlp.documents import Document, Span
from crossree_allennlp.documents.layers import get_clusters

METRICS = ("coreference_muc_f1", "coreference_b_cubed_f1", "coreference_ceaf_e_f1")


class CoreferenceScorer:
    """Sums each metric's numerators and denominators over documents. Clusters of one mention count too."""

    def __init__(self) -> None:
        # By metric and side (0 for recall, 1 for precision), each document's numerator and denominator.
        self._fractions: dict[tuple[str, int], list[tuple[float, int]]] = defaultdict(list)

    def add_document(self, gold: Document, predicted: Document) -> None:
        gold_ids, predicted_ids = _index_clusters(gold), _index_clusters(predicted)
        sizes = Counter(gold_ids.values()), Counter(predicted_ids.values())
        overlaps = Counter(
            (gold_ids[span], predicted_ids[span]) for span in gold_ids if span in predicted_ids
        )
        similarity = _match_clusters(
            {pair: 2 * n / (sizes[0][pair[0]] + sizes[1][pair[1]]) for pair, n in overlaps.items()}
        )
        for side, cluster_sizes in enumerate(sizes):
            mention_count, cluster_count = cluster_sizes.total(), len(cluster_sizes)
            muc = overlaps.total() - len(overlaps), mention_count - cluster_count
            b_cubed = sum(n * n / cluster_sizes[pair[side]] for pair, n in overlaps.items()), mention_count
            for metric, fraction in zip(METRICS, (muc, b_cubed, (similarity, cluster_count)), strict=True):
                self._fractions[metric, side].append(fraction)

    def get_metrics(self) -> dict[str, float]:
        rates = {key: _compute_rate(fractions) for key, fractions in self._fractions.items()}
        scores = {metric: harmonic_mean([rates[metric, 0], rates[metric, 1]]) for metric in METRICS}
        return {"coreference_f1": fmean(scores.values()), **scores}


def _compute_rate(fractions: list[tuple[float, int]]) -> float:
    numerators, denominators = zip(*fractions, strict=True)
    return math.fsum(numerators) / max(sum(denominators), 1)  # exact, so the documents' order has no effect


def _index_clusters(document: Document) -> dict[Span, int]:
    return {entity.span: index for index, cluster in enumerate(get_clusters(document)) for entity in cluster}


def _match_clusters(similarities: dict[tuple[int, int], float]) -> float:
    """Return the total similarity of the best one-to-one matching."""
    import numpy as np  # too slow to import for data without coreference
    from scipy.sparse import csgraph, csr_array

    if not similarities:
        return 0.0
    row_count, column_count = np.max(list(similarities), axis=0) + 1
    # A spare column for each row stands for no match, and the offset keeps every weight above 0.
    weights = {(row, column_count + row): 0.0 for row in range(row_count)} | similarities
    matrix = csr_array((np.array(list(weights.values())) + 1, tuple(np.array(list(weights)).T)))
    return float(matrix[csgraph.min_weight_full_bipartite_matching(matrix, maximize=True)].sum() - row_count)
