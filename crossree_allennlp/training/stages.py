"""The training loop of `tree_lstm_event`: two stages of the trainer, and one archive."""

import logging
from itertools import chain
from pathlib import Path
from typing import Any

import torch
from allennlp.commands.train import TrainModel
from allennlp.common import Lazy
from allennlp.data import DataLoader, DatasetReader, Vocabulary
from allennlp.models import Model
from allennlp.nn.parallel import DdpAccelerator
from allennlp.training import Trainer

from crossree_allennlp.data.loaders import has_labels
from crossree_allennlp.training.trainer import SizedTrainer
from crossree_allennlp.utils.errors import InputError
from crossree_allennlp.utils.run_records import FIRST_STAGE_PREFIX
from crossree_allennlp.vectors.corpus import CorpusVectors

logger = logging.getLogger(__name__)

SECOND_STAGE_DIRECTORY = "arguments"


@TrainModel.register("two_stages", constructor="from_stages")
class TwoStages(TrainModel):
    """`trainer` teaches the triggers; `argument_trainer` then teaches the roles, on the best encoder.

    The second stage may have its own corpus, and keeps its files in `arguments/`. It is left out if its
    data has no arguments. `vectors` first makes word vectors for the run's own text. All other keys are
    AllenNLP's.
    """

    trainer: SizedTrainer
    argument_trainer: Lazy[Trainer]
    argument_loaders: dict[str, DataLoader]
    ddp_accelerator: DdpAccelerator | None

    @classmethod
    def from_stages(
        cls,
        serialization_dir: str,
        local_rank: int,
        dataset_reader: DatasetReader,
        validation_dataset_reader: DatasetReader,
        train_data_path: Any,
        validation_data_path: Any,
        model: Lazy[Model],
        data_loader: Lazy[DataLoader],
        validation_data_loader: Lazy[DataLoader],
        trainer: Lazy[Trainer],
        argument_trainer: Lazy[Trainer],
        argument_train_data_path: Any = None,
        argument_validation_data_path: Any = None,
        vectors: CorpusVectors | None = None,
        vocabulary: Lazy[Vocabulary] | None = None,
        datasets_for_vocab_creation: list[str] | None = None,
        test_data_path: Any = None,
        evaluate_on_test: bool = False,
        ddp_accelerator: DdpAccelerator | None = None,
    ) -> TwoStages:
        argument_path = argument_train_data_path or train_data_path
        argument_dev_path = argument_validation_data_path or validation_data_path
        if vectors:
            paths = [train_data_path, validation_data_path, argument_path, argument_dev_path, test_data_path]
            with torch.random.fork_rng(devices=[]):  # a recovered run skips this step
                vectors.write_vectors(dataset_reader, paths, Path(serialization_dir))
        loaders = {
            "data_loader": data_loader.construct(reader=dataset_reader, data_path=argument_path),
            "validation_data_loader": validation_data_loader.construct(
                reader=validation_dataset_reader, data_path=argument_dev_path
            ),
        }
        loaders["data_loader"].filter_by_task("arguments")
        if argument_train_data_path and not has_labels(loaders["data_loader"].instances, "arguments"):
            raise InputError(f"{dataset_reader.describe_path(argument_path)}: has no arguments to learn from")

        def build_trigger_loader(**options: Any) -> DataLoader:
            loader = data_loader.construct(**options)
            loader.filter_by_task("triggers")
            return loader

        def build_vocabulary(instances: Any) -> Vocabulary:
            all_instances = chain(instances, loaders["data_loader"].iter_instances())
            return (vocabulary or Lazy(Vocabulary)).construct(instances=all_instances)

        stages = cls.from_partial_objects(
            serialization_dir,
            local_rank,
            dataset_reader,
            train_data_path,
            model,
            Lazy(build_trigger_loader),
            trainer,
            Lazy(build_vocabulary),
            datasets_for_vocab_creation,
            validation_dataset_reader,
            validation_data_path,
            Lazy(validation_data_loader.construct),
            test_data_path,
            evaluate_on_test,
            ddp_accelerator=ddp_accelerator,
        )
        if "triggers" not in stages.model.tasks:
            raise InputError(
                f"{dataset_reader.describe_path(train_data_path)}: has no triggers to learn from"
            )
        stages.argument_trainer, stages.argument_loaders = argument_trainer, loaders
        stages.ddp_accelerator = ddp_accelerator
        return stages

    def run(self) -> dict[str, Any]:
        run = Path(self.serialization_dir)
        logger.info("Stage 1: triggers")
        metrics = self.trainer.train_stage("triggers")
        if "arguments" not in self.model.tasks:
            logger.info("The training data has no arguments, so there is no second stage")
            return metrics

        logger.info("Stage 2: argument roles, on the frozen encoder")
        for loader in self.argument_loaders.values():
            loader.index_with(self.model.vocab)
        self.trainer = self.trainer.build_next_stage(
            "arguments",
            self.argument_trainer,
            run / SECOND_STAGE_DIRECTORY,
            ddp_accelerator=self.ddp_accelerator,
            **self.argument_loaders,
        )
        if not has_labels(self.argument_loaders["validation_data_loader"].instances, "arguments"):
            logger.info("The dev data has no arguments, so the second stage keeps its last epoch")
            self.trainer.exclude_epochs_before(self.trainer.num_epochs)
        final_metrics = self.trainer.train_stage("arguments")
        self.trainer.copy_best_weights(run / "best.th")
        return final_metrics | {f"{FIRST_STAGE_PREFIX}{name}": value for name, value in metrics.items()}
