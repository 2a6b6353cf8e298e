"""Carrying out a plan: claim the folder, load the encoder, run the phases, and write the model or the encoder."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import torch

from acrowiki.datasets.trained_on import MODEL
from acrowiki.errors import AcrowikiError
from acrowiki.evaluation.confidence import fit_temperature
from acrowiki.models.config_checks import can_be_split
from acrowiki.models.encoder.hardware import Hardware, explaining_memory, open_hardware
from acrowiki.models.encoder.network.loading import load_masked_model, save_encoder
from acrowiki.models.encoder.network.scorer import Scorer
from acrowiki.models.encoder.network.scoring import score_all
from acrowiki.models.encoder.training.chance import compare_with_chance
from acrowiki.models.encoder.training.guidance import spread_last_attention
from acrowiki.models.encoder.training.losses import LOSSES
from acrowiki.models.encoder.training.phases import MAIN, Phases
from acrowiki.models.encoder.training.pretraining import PhraseContrast
from acrowiki.models.lexical.train import ProfileTraining
from acrowiki.models.plan import Plan
from acrowiki.models.publish import claim, publish
from acrowiki.monitor import Monitor


def run_plan(plan: Plan, device: str | None, monitor: Monitor) -> dict[str, Any]:
    """The finished folder's manifest, in the first process."""
    if plan.config.context:
        plan = replace(plan, mixture=plan.mixture.with_contexts())
    with open_hardware(device, plan.config.precision) as hardware:
        is_first = hardware.rank == 0
        with claim(plan, monitor) if is_first else nullcontext(dict[str, Any]()) as manifest:
            key = int(plan.shared_key[:12], 16)
            first_key, is_finished = hardware.from_first([key, bool(manifest)])
            if first_key != key:
                raise AcrowikiError(
                    f"Process {hardware.rank} has other data or settings than the first. Give every machine the "
                    "same command and the same files."
                )
            if is_finished:
                return manifest
            phases = Phases(plan, hardware, monitor)
            monitor.notice(f"Device:     {hardware}\nLoading {plan.source} ...")
            torch.manual_seed(plan.seed)
            carry_out = _train if plan.kind is MODEL else _pretrain
            with explaining_memory(_memory_advice(plan, hardware)):
                return carry_out(plan, phases, hardware, monitor)


def _memory_advice(plan: Plan, hardware: Hardware) -> str:
    config = plan.config
    harmless = []
    if config.accumulation < config.batch_size and not LOSSES[config.loss].compares_examples:
        harmless.append(f"--set accumulation={2 * config.accumulation}")
    if not config.gradient_checkpointing:
        harmless.append("--set gradient_checkpointing=true")
    if hardware.processes > 1 and not config.fsdp and plan.kind is MODEL and can_be_split(config):
        harmless.append("--set fsdp=true")
    if not harmless:
        return "A smaller --encoder, window or batch_size needs less."
    return (
        f"Run the same command with {' or '.join(harmless)}, which need less for the same training, and resume. "
        "A smaller --encoder, window or batch_size also needs less."
    )


def _use_of_weak(plan: Plan) -> str:
    weight = plan.config.weak_weight if plan.mixture.labeled else 1
    uses = []
    if weight:
        uses.append(f"trained on, with the weight {weight:g}")
    if plan.config.has_profiles:
        uses.append("profiles")
    return "; ".join(uses) or "not used, since weak_weight and evidence are 0"


def _train(plan: Plan, phases: Phases, hardware: Hardware, monitor: Monitor) -> dict[str, Any]:
    config = plan.config
    scorer = Scorer(plan.source, config, is_trained=bool(plan.first_stage))
    if config.guided and not plan.first_stage:
        spread_last_attention(scorer.encoder)
    size = sum(weight.numel() for weight in scorer.parameters())
    monitor.notice(f"Model:      {size / 1e6:,.1f}M parameters, {config.format} format, {config.loss} loss")
    if plan.mixture.weak:
        monitor.notice(f"Weak rows:  {_use_of_weak(plan)}")
    phases.fine_tune(scorer)
    if hardware.rank:
        return {}
    held_out = score_all(scorer.to(hardware.device).eval(), plan.mixture.calibration, "Calibrating", monitor)
    facts: dict[str, Any] = {"calibration": None, "layers": scorer.encoder.config.num_hidden_layers}
    by_row = dict(zip(plan.mixture.calibration, held_out, strict=True))
    with hardware.autocast():
        facts["against_chance"] = compare_with_chance(scorer, plan.mixture, by_row)
    profiles = ProfileTraining(plan, monitor) if config.has_profiles else None
    if held_out:
        # The weights of the join do a temperature's work.
        temperature = 1 if profiles else fit_temperature(plan.mixture.calibration, held_out)
        facts["calibration"] = {"rows": len(held_out), "temperature": temperature}
    if profiles:
        profiles.join(by_row)
        facts["held_out"] = profiles.held_out

    def fill(staged: Path) -> None:
        scorer.to("cpu").save(staged)
        if profiles:
            profiles.save(staged)

    return _publish(plan, phases, fill, facts)


def _pretrain(plan: Plan, phases: Phases, hardware: Hardware, monitor: Monitor) -> dict[str, Any]:
    mixture = plan.mixture
    model = load_masked_model(plan.source, plan.config, monitor)
    examples = [*mixture.training, *mixture.valid]
    objective = PhraseContrast(model, plan.config, examples, len(mixture.labeled), len(mixture.weak), plan.seed)
    if objective.pairs:
        losses = f"contrastive, MLM, and NSP for the {len(objective.pairs):,} rows that hold neighbouring sentences"
    else:
        cause = "the rows hold no neighbouring sentences" if model.sentence_head else "the encoder has no such head"
        losses = f"contrastive and MLM; no NSP, since {cause}"
    monitor.notice(f"Losses:     {losses}")
    phases.run(MAIN, objective, keeps_last=False)
    if hardware.rank:
        return {}
    facts = {"next_sentence_rows": len(objective.pairs), "layers": model.whole.config.num_hidden_layers}
    return _publish(plan, phases, partial(save_encoder, model.whole.to("cpu"), model.hf_tokenizer), facts)


def _publish(plan: Plan, phases: Phases, fill: Callable[[Path], None], facts: dict[str, Any]) -> dict[str, Any]:
    manifest = publish(plan, fill, {"code": phases.code, "training": phases.summary()} | facts, phases.metrics())
    phases.tidy()
    return manifest
