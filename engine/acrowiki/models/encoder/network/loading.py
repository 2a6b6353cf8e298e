"""Loading and saving a pre-trained encoder, without its decoder, or a causal language model, and its tokenizer."""

import inspect
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import torch
import transformers
from safetensors import SafetensorError
from transformers.models.auto.tokenization_auto import get_tokenizer_config

from acrowiki.errors import AcrowikiError
from acrowiki.models.config import Config
from acrowiki.models.encoder.network.causal import keeps_candidates_apart
from acrowiki.models.encoder.network.encoders import FAMILIES, PLAIN, family_of
from acrowiki.models.encoder.network.formats import FORMATS, LONGEST_QUESTION
from acrowiki.models.encoder.network.inputs import LONGEST_LONG_FORM
from acrowiki.models.encoder.network.likelihood import Likelihood, take_likelihood
from acrowiki.models.encoder.network.tokens import add_tokens
from acrowiki.monitor import Monitor

_DROPOUT = re.compile(r"(?!classifier|summary|pooler|cls|qa|seq_classif).*(?:dropout(?:_prob|_rate)?|pdrop)")
"""The names that configurations give the dropout of the encoder itself."""
_MARKS = 5
"""The most special tokens in a sequence."""
_NOISE = 0.2
"""Against the spread of the old embeddings. It tells apart new tokens that resemble the same old ones."""
_CASED_SHARE = 0.02
"""A vocabulary with more capitalised words than this is a cased one."""


class LoadedEncoder(NamedTuple):
    """An encoder in 32 bits and its tokenizer, both with our added tokens unless it is a causal model."""

    encoder: Any
    hf_tokenizer: Any
    likelihood: Likelihood | None


class MaskedModel(NamedTuple):
    """An encoder with the heads of its own pre-training, and our added tokens."""

    whole: Any
    hf_tokenizer: Any
    word_head: Any
    sentence_head: Any
    """For NSP. None where the checkpoint has none."""


@contextmanager
def quietly() -> Iterator[None]:
    """transformers draws bars, and warns of each weight of the decoder that is left out on purpose."""
    log: Any = transformers.utils.logging
    level = log.get_verbosity()
    had_bars = log.is_progress_bar_enabled()
    log.set_verbosity_error()
    log.disable_progress_bar()
    try:
        yield
    finally:
        log.set_verbosity(level)
        if had_bars:
            log.enable_progress_bar()


@contextmanager
def _loading(source: str) -> Iterator[None]:
    # Else, for a repository with only .bin weights, a thread downloads a converted copy and blocks our exit.
    os.environ.setdefault("DISABLE_SAFETENSORS_CONVERSION", "1")
    try:
        with quietly():
            yield
    except (AcrowikiError, MemoryError):
        raise
    except Exception as error:  # the hub, its HTTP client, safetensors and tokenizers each raise their own
        first_line = str(error).strip().partition("\n")[0]
        cause = " ".join(first_line.split())[:300].rstrip(".") or type(error).__name__
        if Path(source).is_dir():
            raise AcrowikiError(
                f"{source}: this folder does not hold a whole encoder ({cause}). It needs config.json, the weights "
                "and the tokenizer's files, as transformers saves them."
            ) from None
        raise AcrowikiError(
            f"The encoder {source!r} is not a folder, and cannot be downloaded from the Hugging Face hub ({cause}). "
            "Check its name and the connection, or give --encoder a folder that holds it (for a config's second "
            "encoder, --set second_encoder=FOLDER)."
        ) from None


def describe_encoder(source: str, config: Config) -> Any:
    """Its transformers configuration, with the layers and dropout of `config`. This downloads no weights."""
    with _loading(source):
        hf_config = transformers.AutoConfig.from_pretrained(source, trust_remote_code=False)
    _require_suited(source, hf_config, config)
    if config.layers and config.layers < hf_config.num_hidden_layers:
        _keep_layers(hf_config, config.layers)
    for name in _dropout_names(hf_config):
        setattr(hf_config, name, float(config.dropout))
    return hf_config


def _require_suited(source: str, hf_config: Any, config: Config) -> None:
    family = family_of(hf_config)
    named = f"The encoder {source}, of the type {hf_config.model_type!r},"
    wants_causal = FORMATS[config.format].is_causal
    if wants_causal and not _is_causal(hf_config):
        raise AcrowikiError(
            f"{named} is not a causal language model, which the {config.format} format needs. Give --encoder one "
            "such as SmolLM2 or GPT-2, or train this one with --config cpu."
        )
    if _is_causal(hf_config) and not wants_causal:
        raise AcrowikiError(
            f"{named} is made to write text, and cannot read the {config.format} format. Use train --config causal, "
            "which has the prompt format, or give --encoder a T5, or an encoder such as BERT."
        )
    if hf_config.is_encoder_decoder and not family.encoder_class:
        raise AcrowikiError(f"{named} is made to write text. Give --encoder a T5, or an encoder such as BERT.")
    if not hasattr(hf_config, "vocab_size") or not hasattr(hf_config, "num_hidden_layers"):
        raise AcrowikiError(f"{named} does not read text alone. Give --encoder one that does, such as BERT.")
    if FORMATS[config.format].masks_acronym and not family.encode_at_positions:
        able = ", ".join(name for name, other in FAMILIES.items() if other.encode_at_positions)
        raise AcrowikiError(
            f"{named} cannot read the {config.format} format. Use --set format=substituted, or a type among: {able}."
        )
    if config.dropout and not _dropout_names(hf_config):
        raise AcrowikiError(f"{named} has no dropout that acrowiki can set. Add --set dropout=0.")
    positions = getattr(hf_config, "max_position_embeddings", 0)
    widest = positions - 2 - LONGEST_LONG_FORM - _MARKS  # RoBERTa counts from 2
    if wants_causal:
        widest -= LONGEST_QUESTION + config.context
    if positions > 0 and config.window > widest:
        advice = f"Use --set window=N with at most {widest}"
        if config.context:
            advice = f"Lower window and context, to at most {widest + config.context} together"
        raise AcrowikiError(f"The window of {config.window} tokens is too long for {source}. {advice}.")


def _is_causal(hf_config: Any) -> bool:
    """A decoder's tokens do not see what follows them. Those of a model that fills masks or picks answers do."""
    kind = type(hf_config)
    reads_both_ways = transformers.MODEL_FOR_MASKED_LM_MAPPING, transformers.MODEL_FOR_MULTIPLE_CHOICE_MAPPING
    is_decoder = kind in transformers.MODEL_FOR_CAUSAL_LM_MAPPING and not any(kind in own for own in reads_both_ways)
    return is_decoder and not hf_config.is_encoder_decoder


def _dropout_names(hf_config: Any) -> list[str]:
    return [name for name, value in vars(hf_config).items() if _DROPOUT.fullmatch(name) and type(value) in (int, float)]


def _keep_layers(hf_config: Any, layers: int) -> None:
    for name, value in vars(hf_config).items():
        if name in ("layer_types", "attention_window") and isinstance(value, list):  # these have an entry a layer
            del value[layers:]
    try:
        hf_config.num_hidden_layers = layers
    except (NotImplementedError, AttributeError):
        raise AcrowikiError(
            f"An encoder of the type {hf_config.model_type!r} cannot be cut to {layers} layers. Add --set layers=all."
        ) from None


def _load_tokenizer(source: str, is_causal: bool = False) -> Any:
    hf_tokenizer: Any = transformers.AutoTokenizer.from_pretrained(source, trust_remote_code=False)
    if _lowers_a_cased_vocabulary(source, hf_tokenizer):
        hf_tokenizer = transformers.AutoTokenizer.from_pretrained(source, trust_remote_code=False, do_lower_case=False)
    # With no files to read, transformers makes a tokenizer that knows only its special tokens.
    if len(hf_tokenizer) - len(hf_tokenizer.all_special_ids) < 5:
        raise ValueError("its tokenizer has no vocabulary")
    marks = hf_tokenizer.unk_token, hf_tokenizer.pad_token, hf_tokenizer.sep_token or hf_tokenizer.eos_token
    if None in marks and not is_causal:
        raise AcrowikiError(
            f"The tokenizer of {source} names no unknown, padding or end token. Give another --encoder."
        )
    if not hasattr(hf_tokenizer, "backend_tokenizer"):
        raise AcrowikiError(f"The tokenizer of {source} is not a fast one, with offsets. Give another --encoder.")
    return hf_tokenizer


def _lowers_a_cased_vocabulary(source: str, hf_tokenizer: Any) -> bool:
    """With no settings of its own, BERT's tokenizer lower-cases, whatever its vocabulary."""
    if not getattr(hf_tokenizer, "do_lower_case", False) or "do_lower_case" in get_tokenizer_config(source):
        return False
    capitalised = sum(token[:1].isupper() for token in hf_tokenizer.get_vocab())
    return bool(capitalised > _CASED_SHARE * len(hf_tokenizer))


def _load_weights(kind: Any, source: str, hf_config: Any, **options: Any) -> tuple[Any, list[str]]:
    """The model, and the names of the weights that the checkpoint lacks."""
    model, report = kind.from_pretrained(
        source,
        config=hf_config,
        dtype=torch.float32,
        output_loading_info=True,
        use_kernels=False,  # else, on CUDA, it fetches code from the hub and runs it
        **options,
    )
    return model, sorted(report["missing_keys"])


def _require_encoder_weights(model: Any, missing: list[str]) -> None:
    for name in missing:
        is_of_encoder = model.base_model is model or name.startswith(model.base_model_prefix)
        if is_of_encoder and "pooler" not in name:
            raise ValueError(f"it has no weights for {name}")


def _has_pooler(hf_config: Any) -> bool:
    own_class: Any = transformers.MODEL_MAPPING[type(hf_config)]  # or several, of which AutoModel chooses one
    return callable(own_class) and "add_pooling_layer" in inspect.signature(own_class).parameters


def _require_running(source: str, encoder: Any, hf_tokenizer: Any) -> None:
    """Some families want more than tokens, such as a language or a page's layout."""
    ids = torch.full((1, 8), hf_tokenizer.unk_token_id)
    try:
        with torch.no_grad():
            fits = encoder(input_ids=ids, attention_mask=torch.ones_like(ids)).last_hidden_state.shape[:2] == ids.shape
        cause = None if fits else "it gives no state for each token"
    except (ValueError, TypeError, AttributeError) as error:
        cause = str(error).strip().partition("\n")[0].rstrip(".")
    if cause:
        raise AcrowikiError(f"The encoder {source} does not run on tokens alone ({cause}). Give another --encoder.")


def load_encoder(source: str, config: Config, only_safetensors: bool, wants_likelihood: bool) -> LoadedEncoder:
    """With its masked-word head, if that is wanted and it has one."""
    hf_config = describe_encoder(source, config)
    family = family_of(hf_config)
    options: dict[str, Any] = {"use_safetensors": only_safetensors or None}
    if FORMATS[config.format].is_causal:
        return _load_causal_model(source, hf_config, options)
    with _loading(source):
        hf_tokenizer = _load_tokenizer(source)
        with_head = wants_likelihood and family.word_head_parts and hf_tokenizer.mask_token
        kind: Any = transformers.AutoModel
        if with_head:
            kind = transformers.AutoModelForMaskedLM
        elif family.encoder_class:
            kind = getattr(transformers, family.encoder_class)
        elif _has_pooler(hf_config):
            options["add_pooling_layer"] = False
        model, missing = _load_weights(kind, source, hf_config, **options)
        _require_encoder_weights(model, missing)
        encoder = model.base_model if with_head else model
        _embed_new_tokens(encoder, hf_tokenizer, config)
    if family is PLAIN:
        _require_running(source, encoder, hf_tokenizer)
    likelihood = take_likelihood(model) if with_head and not missing else None
    return LoadedEncoder(encoder, hf_tokenizer, likelihood)


def _load_causal_model(source: str, hf_config: Any, options: dict[str, Any]) -> LoadedEncoder:
    """It gains no tokens, so that its folder stays an ordinary language model."""
    with _loading(source):
        hf_tokenizer = _load_tokenizer(source, is_causal=True)
        model, missing = _load_weights(transformers.AutoModelForCausalLM, source, hf_config, **options)
        if missing:
            raise ValueError(f"it has no weights for {missing[0]}")
        if family_of(hf_config) is PLAIN and not keeps_candidates_apart(model):
            raise AcrowikiError(
                f"The model {source}, of the type {hf_config.model_type!r}, does not take positions and an attention "
                "mask, so it cannot keep candidates apart. Give --encoder another, such as SmolLM2 or GPT-2."
            )
    return LoadedEncoder(model, hf_tokenizer, None)


def require_mask(source: str, config: Config) -> Any:
    """The tokenizer of an encoder that can be pre-trained further. This downloads no weights."""
    hf_config = describe_encoder(source, config)
    with _loading(source):
        hf_tokenizer = _load_tokenizer(source)
    if not hf_tokenizer.mask_token:
        cause = "has no mask token, and pre-training hides words with one"
    elif not family_of(hf_config).word_head:
        cause = f"is of the type {hf_config.model_type!r}, which acrowiki cannot pre-train"
    else:
        return hf_tokenizer
    able = ", ".join(name for name, family in FAMILIES.items() if family.word_head)
    advice = f"Give --encoder one of the types {able}"
    if config.adaptation_epochs:
        advice += ", or use --set adaptation_epochs=0"
    raise AcrowikiError(f"The encoder {source} {cause}. {advice}.")


def load_masked_model(source: str, config: Config, monitor: Monitor) -> MaskedModel:
    hf_tokenizer = require_mask(source, config)
    hf_config = describe_encoder(source, config)
    sentence_head = None
    with _loading(source):
        if type(hf_config) in transformers.MODEL_FOR_NEXT_SENTENCE_PREDICTION_MAPPING:
            model, missing = _load_weights(transformers.AutoModelForPreTraining, source, hf_config)
            if not any("seq_relationship" in name or "pooler" in name for name in missing):
                sentence_head = model.cls.seq_relationship
        if sentence_head is None:
            model, missing = _load_weights(transformers.AutoModelForMaskedLM, source, hf_config)
        _require_encoder_weights(model, missing)
        _embed_new_tokens(model, hf_tokenizer, config)
    if missing:
        monitor.warning(f"{source} has no head for masked words, so a new one is trained.")
    word_head = family_of(hf_config).word_head
    assert word_head
    return MaskedModel(model, hf_tokenizer, word_head(model), sentence_head)


def save_encoder(model: Any, hf_tokenizer: Any, folder: Path) -> None:
    try:
        with quietly():
            model.save_pretrained(folder)
            hf_tokenizer.save_pretrained(folder)
    except SafetensorError as error:
        raise OSError(str(error)) from None


@torch.no_grad()
def _embed_new_tokens(encoder: Any, hf_tokenizer: Any, config: Config) -> None:
    resembles = add_tokens(hf_tokenizer, FORMATS[config.format].markers)
    if len(hf_tokenizer) > len(encoder.get_input_embeddings().weight):
        encoder.resize_token_embeddings(len(hf_tokenizer), mean_resizing=False)
    table = encoder.get_input_embeddings().weight
    old_rows = table[: min(resembles, default=2)]
    spread = _NOISE * old_rows[:5000].std()
    for token, old in resembles.items():
        table[token] = table[old].mean(0) + spread * torch.randn(table.shape[1])
