"""What a GPU needs, as far as a CPU can show it. test_cuda.py has the rest."""

import pytest
import torch
import torch.distributed as dist
from torch.utils._python_dispatch import TorchDispatchMode

import acrowiki
import tiny
from acrowiki.models.config_files import load_config
from acrowiki.models.encoder.hardware import Hardware, choose_device, open_hardware
from acrowiki.models.encoder.network.scorer import Scorer
from acrowiki.models.encoder.speedups import speed_up_scorer
from acrowiki.models.encoder.training.batches import Batches
from acrowiki.models.encoder.training.finetuning import FineTuning
from acrowiki.models.encoder.training.loop import Trainer
from acrowiki.models.encoder.training.sampling import CandidateSampler
from tests.models.test_configs import CPU, example


@pytest.mark.parametrize("settings", [{}, {"format": "masked", "pooling": "span"}], ids=["pair", "masked"])
def test_full_batches_give_the_scores_of_single_rows(train, encoder, monkeypatch, settings):
    train({"max_steps": 2} | settings, encoder=encoder("bert"))
    text = " ".join(row["sentence"] for row in tiny.rows(3, seed=4))
    alone = acrowiki.predict("model", "task/train.json"), acrowiki.expand("model", text)
    passes, forward = [], Scorer.forward
    monkeypatch.setattr(Scorer, "forward", lambda self, batch: passes.append(batch) or forward(self, batch))
    monkeypatch.setattr("acrowiki.models.encoder.network.scoring.fills_batches", lambda _: True)
    together = acrowiki.predict("model", "task/train.json"), acrowiki.expand("model", text)
    assert len(passes) == 2
    assert [row.scores for row in together[0]] == [pytest.approx(row.scores, abs=1e-5) for row in alone[0]]
    assert [row.confidence for row in together[1]] == pytest.approx([row.confidence for row in alone[1]], abs=2e-4)


class Waits(TorchDispatchMode):
    """Notes the operations for whose result Python would have to wait."""

    def __init__(self):
        super().__init__()
        self.found = []

    def __torch_dispatch__(self, function, types, args=(), kwargs=None):
        if any(word in str(function) for word in ("_local_scalar_dense", "nonzero", "aten.equal")):
            self.found.append(function)
        return function(*args, **(kwargs or {}))


def objective_of(folder, config, **settings):
    scorer = Scorer(str(folder), load_config(config, settings), is_trained=False)
    inputs = scorer.inputs([example("bus", "home run"), example("bus fare", "pay", sentence="old CB")])
    batches = Batches(inputs, CandidateSampler(inputs, 2, 0, scorer.config), 16, 0)
    return FineTuning(scorer, scorer.config, batches, 0)


@pytest.mark.parametrize(("family", "config"), [("xlm-roberta", "gpu"), ("t5", "paper"), ("bert", "simclad")])
def test_a_loss_on_a_gpu_never_waits_for_it(encoder, family, config):
    objective = objective_of(encoder(family), config).eval()
    items = next(objective.batches.from_step(0))
    with Waits() as plain:
        expected = objective(items)
    speed_up_scorer(objective.scorer, torch.device("cuda"))
    with Waits() as patched:
        loss = objective(items)
    assert (bool(plain.found), patched.found) == (True, [])
    assert loss.item() == pytest.approx(expected.item(), abs=1e-5)


def test_a_card_that_torch_cannot_use_is_refused(monkeypatch):
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    with pytest.raises(acrowiki.AcrowikiError, match="can use 0 CUDA devices"):
        choose_device("cuda")


def test_an_error_does_not_wait_for_the_other_processes(monkeypatch):
    ended = []
    monkeypatch.setenv("WORLD_SIZE", "2")
    monkeypatch.setattr(dist, "init_process_group", lambda *_, **__: None)
    monkeypatch.setattr(dist, "get_rank", lambda: 0)
    monkeypatch.setattr(dist, "destroy_process_group", lambda: ended.append(True))
    with pytest.raises(ZeroDivisionError), open_hardware("cpu", "fp32"):
        raise ZeroDivisionError
    assert not ended
    with open_hardware("cpu", "fp32"):
        pass
    assert ended


def test_dropout_on_mps_takes_plain_attention(encoder, monkeypatch):
    monkeypatch.setattr(FineTuning, "to", lambda self, _: self)
    found = []
    for device in CPU, torch.device("mps"):
        objective = objective_of(encoder("bert"), "gpu")
        Trainer(objective, 0, Hardware(device, bf16=False))
        found.append(objective.scorer.encoder.config._attn_implementation)
    assert found == ["sdpa", "eager"]


@pytest.mark.parametrize("speedups", [True, False])
def test_attention_never_asks_cudnn_even_when_it_is_recomputed(train, monkeypatch, speedups):
    seen, attention = set(), torch.nn.functional.scaled_dot_product_attention

    def watched(*given, **named):
        seen.add(torch.backends.cuda.cudnn_sdp_enabled())
        return attention(*given, **named)

    monkeypatch.setattr(torch.nn.functional, "scaled_dot_product_attention", watched)
    train({"max_steps": 1, "gradient_checkpointing": True, "speedups": speedups})
    assert seen == {not speedups}
    assert torch.backends.cuda.cudnn_sdp_enabled()


@pytest.mark.parametrize("settings", [{"adversarial": 1}, {"format": "masked", "pooling": "span"}])
def test_what_fsdp_cannot_train_is_refused(settings):
    with pytest.raises(acrowiki.AcrowikiError, match="fsdp does not go with"):
        load_config("paper", settings | {"fsdp": True})
