import pytest
import torch
from allennlp.modules import ConditionalRandomField

from crossree_allennlp.modules.crf import LinearChainCrf
from tests.modules.helpers import TAGS, randomize_parameters
from tests.running import DEVICES


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("partition", ["_scan_partition", "_reduce_partition"])
@pytest.mark.parametrize("lengths", [[1], [2, 1], [3, 8, 5], [7, 1, 6, 2], [301, 40]])
@pytest.mark.parametrize("scale", [1, 100])
def test_loss_and_gradients_equal_allennlps(device, partition, lengths, scale):
    crf, reference = (
        randomize_parameters(LinearChainCrf(TAGS), std=3),
        ConditionalRandomField(len(TAGS)).double(),
    )
    reference.load_state_dict(crf.state_dict(), strict=False)
    crf._scan_partition = crf._reduce_partition = getattr(crf, partition)  # each device uses only one
    mask = torch.arange(max(lengths)) < torch.tensor(lengths)[:, None]
    emissions = (scale * torch.randn(*mask.shape, len(TAGS))).requires_grad_()
    tags = torch.randint(len(TAGS), mask.shape)

    def compute_gradients(module, loss):
        inputs = [emissions, module.transitions, module.start_transitions, module.end_transitions]
        gradients = torch.autograd.grad(loss, inputs, materialize_grads=True)
        return [tensor.cpu().float() for tensor in (loss, *gradients)]

    expected = compute_gradients(reference, -reference(emissions.double(), tags, mask))
    with torch.autocast(device, torch.bfloat16):
        loss = crf.to(device)(emissions.to(device), tags.to(device), mask.to(device)).sum()
    torch.testing.assert_close(
        compute_gradients(crf, loss), expected, rtol=1e-4, atol=1e-4 if max(lengths) < 100 else 5e-3
    )
