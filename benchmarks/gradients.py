"""Prints the norm and direction of each weighted loss's gradient in a trained model's encoder.

    python benchmarks/gradients.py RUN

It takes the run directory, as the archive names no data. The data must still be where the run read it.
"""

import argparse
from collections import defaultdict
from itertools import islice
from pathlib import Path
from statistics import fmean

import torch
from allennlp.data import DataLoader, TensorDict
from allennlp.models import load_archive

from crossree_allennlp.archives import open_archive
from crossree_allennlp.models import Extractor
from crossree_allennlp.modules import HeadOutput


def compute_losses(model: Extractor, batch: TensorDict) -> dict[str, torch.Tensor]:
    """Return the sum of the task losses as `task`, and each alignment's weighted terms."""
    source = model.compute_sides(**batch)
    target = model.compute_sides(**batch["target"]) if "target" in batch else {}
    task_losses = [
        model.heads[task].get_loss(
            HeadOutput(side.examples, side.logits), batch["layout"], batch["task_inputs"][task]
        )
        for task, side in source.items()
    ]
    losses = {"task": torch.stack(task_losses).sum()}
    for task in target:
        prefix = f"{task}_" if model.names_losses_by_task else ""
        for name, term in model.alignments[task](source[task], target[task]).items():
            losses[prefix + name] = term.weight * term.loss
    return losses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("run", type=Path)
    parser.add_argument("--batches", type=int, default=10)
    args = parser.parse_args()
    with open_archive(args.run / "model.tar.gz") as packed:
        archive = load_archive(args.run, weights_file=str(packed.directory / "weights.safetensors"))
    model, config = archive.model.train(), archive.config
    model.progress = 1.0  # the ramps are at their final values
    loader = DataLoader.from_params(
        config["data_loader"], reader=archive.dataset_reader, data_path=config["train_data_path"]
    )
    loader.index_with(model.vocab)
    weights = [parameter for parameter in model.embedder.parameters() if parameter.requires_grad]

    def compute_gradient(loss: torch.Tensor) -> torch.Tensor:
        gradients = torch.autograd.grad(loss, weights, retain_graph=True, materialize_grads=True)
        return torch.cat([gradient.flatten() for gradient in gradients]).double()

    rows = defaultdict(list)
    for batch in islice(loader, args.batches):
        losses = compute_losses(model, batch)
        gradients = {name: compute_gradient(loss) for name, loss in losses.items()}
        for name, gradient in gradients.items():
            cosine = torch.cosine_similarity(gradient, gradients["task"], dim=0)
            rows[name].append((losses[name].item(), gradient.norm().item(), cosine.item()))

    print("| Term | Weighted loss | Gradient norm | Cosine with the task's |\n|---|---|---|---|")
    for name, values in rows.items():
        means = (f"{fmean(column):.3f}" for column in zip(*values, strict=True))
        print(f"| {name} | {' | '.join(means)} |")


if __name__ == "__main__":
    main()
