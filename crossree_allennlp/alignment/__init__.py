"""Loss terms over source and target representations. They know no task and no model."""

from crossree_allennlp.alignment.alignment import Alignment, Alignments, Side, Sizes, Term
from crossree_allennlp.alignment.class_alignment import ClassAlignment
from crossree_allennlp.alignment.distillation import Distillation
from crossree_allennlp.alignment.language_adversarial import LanguageAdversarial
from crossree_allennlp.alignment.self_training import SelfTraining
from crossree_allennlp.alignment.teacher import Teacher
from crossree_allennlp.alignment.word_category import WordCategoryAlignment

__all__ = [
    "Alignment",
    "Alignments",
    "ClassAlignment",
    "Distillation",
    "LanguageAdversarial",
    "SelfTraining",
    "Side",
    "Sizes",
    "Teacher",
    "Term",
    "WordCategoryAlignment",
]
