"""Draws documents as one self-contained HTML page."""

from crossree_allennlp.viewer.page import documents_page, render_comparison_page

__all__ = ["documents_page", "render_comparison_page"]
