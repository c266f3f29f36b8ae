"""Every task by name, in the order in which a model predicts them."""

from crossree_allennlp.tasks.links import Arguments, Relations
from crossree_allennlp.tasks.pairs import PairTask
from crossree_allennlp.tasks.properties import Attributes, Coreference
from crossree_allennlp.tasks.spans import Entities, SpanTask, Triggers

SPAN_TASKS: dict[str, SpanTask] = {"entities": Entities(), "triggers": Triggers()}
PAIR_TASKS: dict[str, PairTask] = {
    "relations": Relations(),
    "arguments": Arguments(),
    "coreference": Coreference(),
    "attributes": Attributes(),
}
ALL_TASKS = SPAN_TASKS | PAIR_TASKS
