"""The one extraction model: an embedder, an optional structure encoder, and a head for each task."""

import logging
from collections.abc import Iterable
from functools import partial
from typing import Any, NamedTuple, Self

import torch
from allennlp.common import Lazy
from allennlp.common.checks import ConfigurationError
from allennlp.data import Instance, TensorDict, TextFieldTensors, Vocabulary
from allennlp.models import Model
from allennlp.modules import TokenEmbedder
from allennlp.nn import RegularizerApplicator
from torch import Tensor, nn

from crossree_allennlp.alignment import Alignment, Alignments, Side, Sizes, Teacher
from crossree_allennlp.data import TrainingLoader, WordLayout, collate_instances
from crossree_allennlp.data.layout import move_batch
from crossree_allennlp.data.namespaces import get_learned_tasks, get_schema
from crossree_allennlp.data.task_batches import PairBatch
from crossree_allennlp.documents.layers import TASKS
from crossree_allennlp.models.aligned_model import AlignedModel
from crossree_allennlp.models.metrics import DocumentScores
from crossree_allennlp.models.pipeline import predict_tasks, run_head
from crossree_allennlp.models.pseudo_labelling import label_target, pairs_predicted_mentions, predict_mentions
from crossree_allennlp.modules import (
    AttributeClassifier,
    HeadOutput,
    PairHead,
    PooledTransformer,
    SpanHead,
    TreeEncoder,
)
from crossree_allennlp.modules.embedders.ensemble import EmbedderEnsemble
from crossree_allennlp.modules.embedders.int8 import convert_to_int8
from crossree_allennlp.modules.precision import Precision
from crossree_allennlp.tasks import SPAN_TASKS, Example, Predictions

logger = logging.getLogger(__name__)


class EncoderOutput(NamedTuple):
    tokens: TextFieldTensors
    layout: WordLayout
    aligned_embeddings: Tensor  # what the alignments of words read
    embeddings: Tensor  # what the heads read


@Model.register("joint_extractor")
class Extractor(AlignedModel):
    """Entities, triggers, relations and arguments from one pass, as far as the training data has them.

    The pair heads classify the pairs among the predicted or the given mentions.

    Args:
        embedder: Reads the reader's `words` indexer.
        encoder: An optional structure encoder, which may read the `syntax` indexer.
        entities: The head of that task, like `triggers`, `relations`, `arguments`, `coreference` and
            `attributes`.
        alignments: Each task gets its own copy of those that act on classes. They cost nothing in prediction.
        task_alignments: Further alignments, by task.
        any_types: If false, a pair gets a label only between mention types that had it in training.
        learn_predicted_mentions: Whether, from the second epoch on, the pair heads also learn that the span
            heads' wrong mentions have no links.
        precision: `auto`, `float32`, `bfloat16` or `int8`.
        regularizer: AllenNLP's.
        ensemble: Further `pooled_transformer` embedders, with `member` 1, 2 and so on. Each training step
            takes one of these or `embedder`, and prediction takes them all.
    """

    default_predictor = "documents"
    names_losses_by_task = True

    def __init__(
        self,
        vocab: Vocabulary,
        embedder: TokenEmbedder,
        encoder: Lazy[TreeEncoder] | None = None,
        entities: Lazy[SpanHead] | None = None,
        triggers: Lazy[SpanHead] | None = None,
        relations: Lazy[PairHead] | None = None,
        arguments: Lazy[PairHead] | None = None,
        coreference: Lazy[PairHead] | None = None,
        attributes: Lazy[PairHead] | None = None,
        alignments: list[Lazy[Alignment]] | None = None,
        task_alignments: dict[str, list[Lazy[Alignment]]] | None = None,
        any_types: bool = False,
        learn_predicted_mentions: bool = True,
        precision: str = "auto",
        regularizer: RegularizerApplicator | None = None,
        ensemble: list[TokenEmbedder] | None = None,
    ) -> None:
        super().__init__(vocab, regularizer)
        self.tasks = get_learned_tasks(vocab)
        if not self.tasks:
            raise ConfigurationError(
                "the vocabulary has no labels; this model needs one of this package's readers"
            )
        if get_schema(vocab).needs_listed_pairs and "entities" in self.tasks:
            logger.warning(
                "Every pair in the training data holds a relation, so relations are predicted only for the "
                "`pairs` of documents whose entities are kept"
            )
        members = [embedder, *(ensemble or ())]
        self.embedder = EmbedderEnsemble(members) if ensemble else embedder
        self.encoder = (
            encoder.construct(input_dim=self.embedder.get_output_dim(), vocab=vocab) if encoder else None
        )
        self.precision = Precision(precision, embedder.get_output_dim())
        for member in members:
            if isinstance(member, PooledTransformer) and self.precision.uses_int8(member.transformer.config):
                convert_to_int8(member)

        configured = {
            "entities": entities,
            "triggers": triggers,
            "relations": relations,
            "arguments": arguments,
            "coreference": coreference,
            "attributes": attributes or Lazy(AttributeClassifier),
        }
        self.heads: Any = nn.ModuleDict()
        self.alignments: Any = nn.ModuleDict()
        for task in self.tasks:
            self.heads[task] = head = self._build_head(
                task, configured[task] or Lazy(SpanHead if task in SPAN_TASKS else PairHead)
            )
            if isinstance(head, PairHead) and task != "attributes" and not any_types:
                head.set_type_constraints(vocab, task)
            self.alignments[task] = self._build_alignments(
                task,
                alignments if alignments and task in TASKS else [],
                (task_alignments or {}).get(task, []),
            )
        self._trained_tasks = self._predicted_tasks = self.tasks
        self._learns_predicted_mentions = learn_predicted_mentions
        self._frozen_modules: list[nn.Module] = []
        self._scores = DocumentScores()
        self._undecoded_batches: list[tuple[EncoderOutput, list[Example]]] = []

    def _build_head(self, task: str, head: Lazy, **defaults: Any) -> Any:
        input_dim = (self.encoder or self.embedder).get_output_dim()
        return head.construct(vocab=self.vocab, task=task, input_dim=input_dim, **defaults)

    def _build_alignments(self, task: str, shared: list[Lazy], for_task: list[Lazy]) -> Alignments:
        head = self.heads[task]
        sizes = Sizes(self._get_aligned_encoder().get_output_dim(), head.example_dim, head.num_classes)
        built = [alignment.construct(vocab=self.vocab, sizes=sizes) for alignment in (*shared, *for_task)]
        # A shared alignment of the words alone is the same for every task, so the first task gets it.
        alignments = Alignments(
            alignment
            for index, alignment in enumerate(built)
            if index >= len(shared) or task == self.tasks[0] or not alignment.needs_trainable_encoder
        )
        if sum(isinstance(alignment, Teacher) for alignment in alignments) > 1:
            raise ConfigurationError(
                f"the alignments of {task} may hold only one that labels the target text"
            )
        return alignments

    def _get_aligned_encoder(self) -> Any:
        """Return the module whose output is `Side.words`."""
        return self.embedder

    def has_trainable_encoder(self) -> bool:
        return any(parameter.requires_grad for parameter in self._get_aligned_encoder().parameters())

    def get_alignments(self) -> dict[str, Alignments]:
        return {task: self.alignments[task] for task in self._trained_tasks}

    def begin_stage(self, task: str) -> None:
        """Train `task` alone from now on. After the first task, the encoder and earlier heads are frozen."""
        earlier = self.tasks[: self.tasks.index(task)]
        self._trained_tasks, self._predicted_tasks = [task], [*earlier, task]
        self.zero_grad()  # the last stage's gradients would count in the clipped norm
        if earlier:
            modules = [
                self.embedder,
                self.encoder,
                *(group[name] for group in (self.heads, self.alignments) for name in earlier),
            ]
            self._frozen_modules = [module.requires_grad_(False) for module in modules if module is not None]

    def train(self, mode: bool = True) -> Self:
        super().train(mode)
        for module in self._frozen_modules:
            module.eval()
        return self

    def encode_batch(self, tokens: TextFieldTensors, layout: WordLayout, noise: float = 0.0) -> EncoderOutput:
        options = {"noise": noise} if isinstance(self.embedder, PooledTransformer) else {}
        with self.precision.create_autocast(layout.packing.mask.device):
            if isinstance(self.embedder, EmbedderEnsemble):
                words = self.embedder(tokens, noise)
            else:
                words = self.embedder(**tokens["words"], **options)
            embeddings = self.encoder(words, layout, tokens.get("syntax")) if self.encoder else words
        return EncoderOutput(
            tokens, layout, words if self._get_aligned_encoder() is self.embedder else embeddings, embeddings
        )

    def run_heads(self, encoded: EncoderOutput, task_inputs: dict[str, Any]) -> dict[str, HeadOutput]:
        with self.precision.create_autocast(encoded.embeddings.device):
            return {
                task: self.heads[task](encoded.embeddings, encoded.layout, task_inputs[task])
                for task in self._trained_tasks
            }

    def forward(
        self,
        tokens: TextFieldTensors,
        layout: WordLayout,
        task_inputs: dict[str, Any],
        metadata: list[dict[str, Any]],
        tags: Tensor | None = None,
        target: TensorDict | None = None,
    ) -> dict[str, Tensor]:
        """Return the `loss` of a labelled batch and of the unlabelled `target`. `tags` is for other models.

        Outside training, the encoded batch is kept for `get_metrics` to decode and score.
        """
        encoded = self.encode_batch(tokens, layout)
        outputs = self.run_heads(encoded, task_inputs)
        losses = {
            task: self.heads[task].get_loss(output, layout, task_inputs[task])
            for task, output in outputs.items()
        }
        if self.training:
            source = self._create_sides(encoded, outputs, task_inputs, is_labelled=True) if target else {}
            return {"loss": self.sum_losses(losses, source, target)}
        self._undecoded_batches.append((encoded, _get_examples(metadata)))
        return {"loss": torch.stack(list(losses.values())).sum()}

    def _create_sides(
        self,
        encoded: EncoderOutput,
        outputs: dict[str, HeadOutput],
        task_inputs: dict[str, Any],
        is_labelled: bool,
    ) -> dict[str, Side]:
        return {
            task: Side(
                encoded.tokens,
                encoded.aligned_embeddings.float(),
                encoded.layout.packing.mask,
                output.vectors.float(),
                output.logits,
                self.heads[task].get_gold(encoded.layout, task_inputs[task]) if is_labelled else None,
                task_inputs[task].soft_labels,
                self.progress,
                encoded.layout.sentence_count,
            )
            for task, output in outputs.items()
        }

    def compute_sides(self, **batch: Any) -> dict[str, Side]:
        encoded, task_inputs = self.encode_batch(batch["tokens"], batch["layout"]), batch["task_inputs"]
        return self._create_sides(
            encoded, self.run_heads(encoded, task_inputs), task_inputs, is_labelled=True
        )

    def _compute_target_sides(self, target: TensorDict) -> dict[str, Side]:
        task_inputs = target["task_inputs"]
        has_labels = any(inputs.soft_labels is not None for inputs in task_inputs.values())
        noise = max(teacher.noise for teacher in self.get_teachers()) if has_labels else 0.0
        encoded = self.encode_batch(target["tokens"], target["layout"], noise)
        return self._create_sides(
            encoded, self.run_heads(encoded, task_inputs), task_inputs, is_labelled=False
        )

    def _label_instances(self, epoch: int, num_epochs: int, loader: TrainingLoader) -> None:
        label_target(self, epoch, num_epochs, loader)
        if (
            self._learns_predicted_mentions
            and epoch > 0
            and pairs_predicted_mentions(self, self._trained_tasks)
        ):
            predict_mentions(self, loader.instances, loader)

    def get_predicted_heads(self, tasks: Iterable[str] | None = None) -> dict[str, Any]:
        """Return the heads that have been trained, of `tasks` if that is set."""
        return {task: self.heads[task] for task in self._predicted_tasks if tasks is None or task in tasks}

    @torch.no_grad()
    def decode_task(self, encoded: EncoderOutput, task: str, pairs: PairBatch | None) -> Iterable[Any]:
        with self.precision.create_autocast(encoded.embeddings.device):
            return run_head(self.heads[task], encoded.embeddings, encoded.layout, pairs)

    def decode_batch(
        self, encoded: EncoderOutput, examples: list[Example], tasks: Iterable[str] | None = None
    ) -> list[Predictions]:
        """Return the predictions of each example, by default for every task that has been trained."""
        heads = self.get_predicted_heads(tasks)
        return predict_tasks(heads, partial(self.decode_task, encoded), examples, self.vocab)

    def _update_metrics(self, encoded: EncoderOutput, examples: list[Example]) -> list[Predictions]:
        predictions = self.decode_batch(encoded, examples)
        self._scores.add_batch(examples, predictions)
        return predictions

    @torch.no_grad()
    def forward_on_instances(self, instances: list[Instance]) -> list[dict[str, Any]]:
        """Return each instance's `predictions`. Labelled instances also count in `get_metrics`."""
        for instance in instances:
            instance.index_fields(self.vocab)
        batch = collate_instances(instances, ("tokens", "layout"))
        encoded = self.encode_batch(**move_batch(batch, next(self.parameters()).device))
        examples = _get_examples(instance["metadata"] for instance in instances)
        decode = self._update_metrics if "task_inputs" in instances[0].fields else self.decode_batch
        return [{"predictions": predictions} for predictions in decode(encoded, examples)]

    def get_metrics(self, reset: bool = False) -> dict[str, float]:
        """The trainer calls this after each batch, but a document is complete only at the end of a pass."""
        while self._undecoded_batches:
            self._update_metrics(*self._undecoded_batches.pop(0))
        return super().get_metrics(reset) | (self._scores.pop_metrics() if reset else {})


def _get_examples(metadata: Iterable[Any]) -> list[Example]:
    return [segment["example"] for segment in metadata]
