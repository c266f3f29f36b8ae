"""Annotators add sentences, tokens and dependency trees to documents that lack them."""

from crossree_allennlp.annotators.annotator import Annotator
from crossree_allennlp.annotators.compositions import LanguageAnnotator, TwoStepAnnotator
from crossree_allennlp.annotators.conllu_annotator import ConlluAnnotator
from crossree_allennlp.annotators.rule_annotator import RuleAnnotator
from crossree_allennlp.annotators.spacy_annotator import SpacyAnnotator
from crossree_allennlp.annotators.stanza_annotator import StanzaAnnotator
from crossree_allennlp.annotators.toktok_annotator import ToktokAnnotator

__all__ = [
    "Annotator",
    "ConlluAnnotator",
    "LanguageAnnotator",
    "RuleAnnotator",
    "SpacyAnnotator",
    "StanzaAnnotator",
    "ToktokAnnotator",
    "TwoStepAnnotator",
]
