"""The papers' models, as presets of the extractor. Each also takes the extractor's parameters."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from allennlp.common import Lazy
from allennlp.data import TextFieldTensors
from allennlp.models import Model

from crossree_allennlp.data import WordLayout
from crossree_allennlp.models.extractor import EncoderOutput, Extractor
from crossree_allennlp.models.metrics import DocumentScores
from crossree_allennlp.modules import PairHead, SpanHead
from crossree_allennlp.modules.encoders.tree_encoder import MissingTreesError
from crossree_allennlp.tasks import SPAN_TASKS, Example, Predictions, TaskSet


@Model.register("crf_tagger_cccar")
class CrfTaggerCccar(Extractor):
    """BERT-CRF, for triggers or entities (Nguyen et al., 2021). `head` is the head of the reader's task."""

    names_losses_by_task = False

    def __init__(self, head: Lazy[SpanHead] | None = None, **kwargs: Any) -> None:
        super().__init__(**_set_heads(kwargs, SPAN_TASKS, head))


@Model.register("gate_classifier")
class GateClassifier(Extractor):
    """For relations or arguments (Nguyen et al., 2021). `head` is the head of the reader's task."""

    names_losses_by_task = False

    def __init__(self, head: Lazy[PairHead] | None = None, any_types: bool = True, **kwargs: Any) -> None:
        super().__init__(**_set_heads(kwargs, ("relations", "arguments"), head), any_types=any_types)


def _set_heads(parameters: dict[str, Any], tasks: Iterable[str], head: Lazy | None) -> dict[str, Any]:
    return parameters | {task: parameters.get(task) or head for task in tasks}


@Model.register("tree_lstm_event")
class TreeLstmEvent(Extractor):
    """Triggers, then the roles of given entities, each represented by its head word (Lu et al., 2020).

    In the paper's configs the `triggers` head is a softmax for each word (Eq. 1), the `arguments` head is a
    linear layer on [trigger; candidate] (Eq. 2), and `two_stages` trains one after the other. Arguments are
    also scored with gold triggers.
    """

    def __init__(self, any_types: bool = True, learn_predicted_mentions: bool = False, **kwargs: Any) -> None:
        super().__init__(any_types=any_types, learn_predicted_mentions=learn_predicted_mentions, **kwargs)
        self._gold_trigger_scores = DocumentScores()

    def _build_head(self, task: str, head: Lazy, **defaults: Any) -> Any:
        return super()._build_head(task, head, head_words=True)

    def _get_aligned_encoder(self) -> Any:
        """The word vectors are frozen, so the alignments act on the layer above them."""
        return self.encoder or self.embedder

    def encode_batch(self, tokens: TextFieldTensors, layout: WordLayout, noise: float = 0.0) -> EncoderOutput:
        if "arguments" in self.tasks and "syntax" not in tokens:
            raise MissingTreesError("tree_lstm_event, to find head words,")
        return super().encode_batch(tokens, layout, noise)

    def _update_metrics(self, encoded: EncoderOutput, examples: list[Example]) -> list[Predictions]:
        if "arguments" in self._predicted_tasks:
            task_set = TaskSet("arguments", schema=examples[0].task_set.schema)
            with_gold = [
                replace(example, task_set=task_set, predicted_tasks=task_set.tasks) for example in examples
            ]
            self._gold_trigger_scores.add_batch(with_gold, self.decode_batch(encoded, with_gold))
        return super()._update_metrics(encoded, examples)

    def get_metrics(self, reset: bool = False) -> dict[str, float]:
        metrics = super().get_metrics(reset)
        with_gold = self._gold_trigger_scores.pop_metrics() if reset else {}
        if "argument_f1" in metrics:
            for name in ("precision", "recall", "f1"):
                metrics[f"argument_with_gold_triggers_{name}"] = with_gold[name]
        return metrics
