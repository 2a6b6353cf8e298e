"""Carrying out a plan: claim the folder, load the encoder, run the loop, and write the model."""

import json
import shutil
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Any

import torch

from acrowiki.errors import AcrowikiError
from acrowiki.evaluation.confidence import fit_temperature
from acrowiki.examples.evidence import Evidence
from acrowiki.examples.trained import DICTIONARIES_FILE, MODEL, write_trained_on
from acrowiki.files import write_json, write_text
from acrowiki.model.card import model_card
from acrowiki.model.checkpoints import Checkpoints, State
from acrowiki.model.config import Config
from acrowiki.model.folder import CARD, METRICS, WITHOUT_EXAMPLES, open_model, write_evidence
from acrowiki.model.hardware import Hardware, explaining_memory, open_hardware
from acrowiki.model.loop import Trainer
from acrowiki.model.plan import Plan
from acrowiki.model.scorer import Scorer
from acrowiki.model.shortcuts import only_used_embeddings
from acrowiki.monitor import Monitor
from acrowiki.outputs import WORK, sha256_of


def fit(plan: Plan, device: str | None, monitor: Monitor) -> dict[str, Any]:
    """The finished model's manifest, in the first process."""
    with open_hardware(device, plan.config.precision) as hardware:
        is_first = hardware.rank == 0
        with MODEL.claim(plan.out, unfinished=[METRICS]) if is_first else nullcontext():
            manifest = _finished(plan) if is_first else {}
            key = int(plan.shared_key[:12], 16)
            first_key, is_finished = hardware.from_first([key, bool(manifest)])
            if first_key != key:
                raise AcrowikiError(
                    f"Process {hardware.rank} has other data or settings than the first. Give every machine the "
                    "same command and the same files."
                )
            if is_finished:
                monitor.notice(f"{plan.out} is already trained with this data and these settings.")
                return manifest
            with explaining_memory(_memory_advice(plan.config)):
                return _train(plan, hardware, monitor)


def _finished(plan: Plan) -> dict[str, Any]:
    manifest = MODEL.own_manifest(plan.out)
    with suppress(AcrowikiError):  # a damaged model is trained again
        if manifest and manifest.get("key") == plan.key:
            return dict(open_model(plan.out).manifest)
    return {}


def _memory_advice(config: Config) -> str:
    same = [f"--set accumulation={2 * config.accumulation}"] * (config.accumulation < config.batch_size)
    same += ["--set gradient_checkpointing=true"] * (not config.gradient_checkpointing)
    return (
        f"Run the same command with {' or '.join(same)}, which need less for the same training, and resume. "
        if same
        else ""
    ) + "A smaller --encoder, window or batch_size also needs less."


def _use_of_weak(plan: Plan) -> str:
    weight = plan.config.weak_weight if plan.mixture.labeled else 1
    uses = [f"trained on, with the weight {weight:g}"] * bool(weight) + ["evidence at prediction"] * bool(plan.evidence)
    return "; ".join(uses) or "not used, since weak_weight and evidence are 0"


def _train(plan: Plan, hardware: Hardware, monitor: Monitor) -> dict[str, Any]:
    config, mixture, work = plan.config, plan.mixture, plan.out / WORK
    checkpoints = Checkpoints(work / f"run-{plan.key}")
    state = checkpoints.read_state() if hardware.rank == 0 else State()
    if state.step:
        monitor.notice(f"Resuming from the checkpoint of step {state.step:,}.")
    elif any(work.glob("run-*/*.json")):
        monitor.warning(f"{plan.out}: its unfinished run had other data or settings, so this one starts afresh.")
    monitor.notice(f"Device:     {hardware}\nLoading {plan.source} ...")
    torch.manual_seed(plan.seed)
    scorer = Scorer(plan.source, config, is_trained=bool(plan.first_stage))
    size = sum(weight.numel() for weight in scorer.parameters())
    inputs = scorer.inputs([*mixture.training, *mixture.valid])
    # A finished model keeps its own metrics until it is replaced.
    metrics = (work if (plan.out / MODEL.manifest).exists() else plan.out) / METRICS
    with only_used_embeddings(scorer.encoder, inputs.vocabulary()):
        sizes, evidence = (len(mixture.labeled), len(mixture.weak)), Evidence(plan.evidence if mixture.valid else [])
        trainer = Trainer(scorer, inputs, sizes, evidence, plan.seed, hardware)
        monitor.notice(
            f"Model:      {size / 1e6:,.1f}M parameters, {config.format} format, {config.loss} loss\n"
            + (f"W:          {_use_of_weak(plan)}\n" if mixture.weak else "")
            + f"Schedule:   {trainer.steps:,} steps ({trainer.batches.in_an_epoch:,} an epoch) of {config.batch_size} "
            f"{'pairs' if config.loss == 'binary' else 'examples'}, at the rate {config.learning_rate:g}\n"
            f"Metrics:    {metrics}"
        )
        state = trainer.run(checkpoints, state, metrics, monitor)
    if hardware.rank:
        return {}
    training = {"steps": state.step, "seconds": round(state.seconds, 1), "device": str(hardware), "best": state.best}
    calibration = _calibrate(plan, scorer.to(hardware.device).eval(), monitor)
    with MODEL.replacing(plan.out) as staged:
        scorer.to("cpu").save(staged)
        manifest = _describe(plan, training, calibration, state, staged)
    for run in work.glob("run-*"):
        Checkpoints(run).delete()
    (work / METRICS).unlink(missing_ok=True)
    return manifest


def _calibrate(plan: Plan, scorer: Scorer, monitor: Monitor) -> dict[str, float] | None:
    examples, spared = plan.mixture.calibration, set(plan.mixture.spared)
    if not examples:
        return None
    evidence, inputs, logits = (
        Evidence([row for row in plan.evidence if row not in spared]),
        scorer.inputs(examples),
        [],
    )
    for number in range(len(examples)):
        monitor.progress("Calibrating", number, len(examples), "rows")
        logits.append(scorer.score(inputs, number, evidence))
    monitor.progress("Calibrating", len(examples), len(examples), "rows")
    return {"rows": len(examples), "temperature": fit_temperature(examples, logits)}


def _describe(
    plan: Plan, training: dict[str, Any], calibration: dict[str, float] | None, state: State, staged: Path
) -> dict[str, Any]:
    """Write all but the weights. What is never loaded has no hash, so the user may edit it."""
    write_trained_on(plan.trained_on(), staged)
    if plan.evidence:
        write_evidence(plan.evidence, staged)
    for path in staged.glob("*.safetensors"):  # safetensors lets only the owner read its files
        shutil.copymode(staged / DICTIONARIES_FILE, path)
    manifest = plan.manifest(training, calibration, {path.name: sha256_of(path) for path in sorted(staged.iterdir())})
    names = "dictionary", "acronym", "long_form"
    write_json(
        staged / WITHOUT_EXAMPLES, [dict(zip(names, row, strict=True)) for row in plan.mixture.without_examples()]
    )
    write_text(staged / METRICS, "".join(json.dumps(line) + "\n" for line in state.metrics))
    write_text(staged / CARD, model_card(manifest))
    write_json(staged / MODEL.manifest, manifest)
    return manifest
