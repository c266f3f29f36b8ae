"""A t-SNE map of example vectors, coloured once by class and once by language."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.markers import MarkerStyle
from sklearn.decomposition import PCA
from sklearn.manifold import TSNE

from crossree_allennlp.plots.canvas import format_label, get_colour, get_marker
from crossree_allennlp.plots.examples import ExampleVector

# This many principal components preserve distances, and make t-SNE much faster.
PCA_COMPONENTS = 50
_LANGUAGE_COLOURS = ("#7570B3", "#D95F02", "#66A61E", "#E7298A", "#404040")


def draw_vectors(figure: Figure, examples: Sequence[ExampleVector], seed: int) -> None:
    coordinates = _project_vectors(np.stack([example.vector for example in examples]), seed)
    classes = Counter(example.label for example in examples).most_common()
    class_colours = {label: get_colour(index) for index, (label, _) in enumerate(classes)}
    languages = sorted({example.language for example in examples})
    language_colours = dict(zip(languages, cycle(_LANGUAGE_COLOURS)))
    markers = [get_marker(languages.index(example.language)) for example in examples]

    figure.set_size_inches(11, 6.8)
    figure.suptitle(f"t-SNE of {len(examples):,} example vectors")
    left, right = figure.subplots(1, 2)
    _draw_points(left, coordinates, [class_colours[example.label] for example in examples], markers)
    _draw_points(right, coordinates, [language_colours[example.language] for example in examples], markers)
    left.set_title("By class")
    right.set_title("By language")
    _draw_legend(
        left, [(f"{format_label(label)} ({count})", class_colours[label], "s") for label, count in classes]
    )
    _draw_legend(
        right,
        [
            (_format_language(language, examples), language_colours[language], get_marker(index))
            for index, language in enumerate(languages)
        ],
    )


def _project_vectors(vectors: np.ndarray, seed: int) -> np.ndarray:
    if (vectors == vectors[0]).all():  # a collapsed model: t-SNE would divide by zero
        return np.zeros((len(vectors), 2))
    reduced = PCA(min(PCA_COMPONENTS, *vectors.shape), random_state=seed).fit_transform(vectors)
    return TSNE(perplexity=min(30, max(1, (len(vectors) - 1) / 3)), random_state=seed).fit_transform(reduced)


def _draw_points(axes: Axes, coordinates: np.ndarray, colours: list[str], markers: list[str]) -> None:
    """Draw the points in the examples' random order, so that no language covers another."""
    styles = {shape: MarkerStyle(shape) for shape in set(markers)}
    paths = {shape: style.get_path().transformed(style.get_transform()) for shape, style in styles.items()}
    size = np.clip(25_000 / len(coordinates), 9, 30)
    points = axes.scatter(coordinates[:, 0], coordinates[:, 1], s=size, c=colours, alpha=0.7, linewidths=0)
    points.set_paths([paths[shape] for shape in markers])
    axes.set(xticks=[], yticks=[])
    axes.spines[:].set(visible=True, color="0.8")


def _draw_legend(axes: Axes, entries: list[tuple[str, str, str]]) -> None:
    """Each entry is a name, a colour and a marker."""
    handles = [Line2D([], [], color=color, marker=shape, linestyle="") for _, color, shape in entries]
    axes.legend(handles, [name for name, *_ in entries], loc="upper center", bbox_to_anchor=(0.5, 0), ncols=2)


def _format_language(language: str, examples: Sequence[ExampleVector]) -> str:
    label_sources = Counter(
        "gold" if example.is_gold else "predicted" for example in examples if example.language == language
    )
    counts = ", ".join(f"{count} {source}" for source, count in sorted(label_sources.items()))
    return f"{format_label(language)} ({counts})"
