"""Loading and saving a pre-trained encoder, without its decoder, and its tokenizer."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import torch
import transformers
from safetensors import SafetensorError

from acrowiki.errors import AcrowikiError
from acrowiki.model.config import Config
from acrowiki.model.inputs import LONGEST_LONG_FORM, MARKS
from acrowiki.model.likelihood import Likelihood, take_likelihood
from acrowiki.model.tokens import add_tokens
from acrowiki.monitor import Monitor

_T5 = {"t5": "T5EncoderModel", "mt5": "MT5EncoderModel"}
_BERT = {"bert": "BertModel", "roberta": "RobertaModel", "xlm-roberta": "XLMRobertaModel"}
_NOISE = 0.2
"""Against the spread of the old embeddings. It tells apart new tokens that resemble the same old ones."""


@contextmanager
def quietly() -> Iterator[None]:
    """transformers draws bars, and warns of each weight of the decoder that is left out on purpose."""
    log: Any = transformers.utils.logging
    level, had_bars = log.get_verbosity(), log.is_progress_bar_enabled()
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
    try:
        with quietly():
            yield
    except (AcrowikiError, MemoryError):
        raise
    except Exception as error:  # the hub, its HTTP client, safetensors and tokenizers each raise their own
        cause = " ".join(str(error).strip().partition("\n")[0].split())[:300].rstrip(".") or type(error).__name__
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
    """Its transformers configuration, if it suits `config`. This downloads no weights."""
    with _loading(source):
        described = transformers.AutoConfig.from_pretrained(source, trust_remote_code=False)
    if described.model_type not in _T5 | _BERT:
        raise AcrowikiError(
            f"The encoder {source} is of the type {described.model_type!r}. Give --encoder one of the types "
            f"{', '.join(_T5 | _BERT)}."
        )
    if config.layers:
        described.num_hidden_layers = min(config.layers, described.num_hidden_layers)
    if described.model_type in _T5:
        described.dropout_rate = config.dropout
        return described
    described.hidden_dropout_prob = described.attention_probs_dropout_prob = config.dropout
    widest = described.max_position_embeddings - 2 - LONGEST_LONG_FORM - MARKS  # RoBERTa counts from 2
    if config.window > widest:
        raise AcrowikiError(
            f"The window of {config.window} tokens is too long for {source}. Use --set window=N with at most {widest}."
        )
    return described


def is_t5(config: Config) -> bool:
    return describe_encoder(config.encoder, config).model_type in _T5


def _load_tokenizer(source: str) -> Any:
    tokenizer: Any = transformers.AutoTokenizer.from_pretrained(source, trust_remote_code=False)
    # With no files to read, transformers makes a tokenizer that knows only its special tokens.
    if len(tokenizer) - len(tokenizer.all_special_ids) < 5:
        raise ValueError("its tokenizer has no vocabulary")
    if None in (tokenizer.unk_token, tokenizer.pad_token, tokenizer.sep_token or tokenizer.eos_token):
        raise ValueError("its tokenizer names no unknown, padding or end token")
    return tokenizer


def require_mask(source: str, config: Config) -> Any:
    """The tokenizer of an encoder that can be pre-trained further. This downloads no weights."""
    is_bert = describe_encoder(source, config).model_type in _BERT
    with _loading(source):
        if is_bert and (tokenizer := _load_tokenizer(source)).mask_token:
            return tokenizer
    raise AcrowikiError(
        f"The encoder {source} has no mask token, and pre-training hides words with one. Give --encoder a BERT, "
        "RoBERTa or XLM-R" + ", or use --set adaptation_epochs=0" * bool(config.adaptation_epochs) + "."
    )


class MaskedModel(NamedTuple):
    whole: Any
    tokenizer: Any
    word_head: Any
    sentence_head: Any
    """For NSP. None where the checkpoint has none."""


def load_masked_model(source: str, config: Config, monitor: Monitor) -> MaskedModel:
    """An encoder with the heads of its own pre-training, and our added tokens."""
    tokenizer, described = require_mask(source, config), describe_encoder(source, config)
    kinds: list[Any] = [transformers.BertForPreTraining] * (described.model_type == "bert")
    with _loading(source):
        for kind in *kinds, transformers.AutoModelForMaskedLM:
            model, report = kind.from_pretrained(
                source, config=described, dtype=torch.float32, output_loading_info=True
            )
            missing = sorted(report["missing_keys"])
            if not any("seq_relationship" in name or "pooler" in name for name in missing):
                break
        if own := [name for name in missing if name.startswith(model.base_model_prefix)]:
            raise ValueError(f"it has no weights for {own[0]}")
        _embed_new_tokens(model, tokenizer)
    if missing:
        monitor.warning(f"{source} has no head for masked words, so a new one is trained.")
    if hasattr(model, "cls"):
        return MaskedModel(model, tokenizer, model.cls.predictions, getattr(model.cls, "seq_relationship", None))
    return MaskedModel(model, tokenizer, model.lm_head, None)


def save_encoder(model: Any, tokenizer: Any, folder: Path) -> None:
    try:
        with quietly():
            model.save_pretrained(folder)
            tokenizer.save_pretrained(folder)
    except SafetensorError as error:
        raise OSError(str(error)) from None


def load_encoder(
    source: str, config: Config, only_safetensors: bool, wants_likelihood: bool
) -> tuple[Any, Any, Likelihood | None]:
    """The encoder, in 32 bits, and its tokenizer, both with our added tokens; and its masked-word head, if that
    is wanted and it has one."""
    described = describe_encoder(source, config)
    options = {} if described.model_type in _T5 else {"add_pooling_layer": False}
    with _loading(source):
        tokenizer = _load_tokenizer(source)
        kind = getattr(transformers, (_T5 | _BERT)[described.model_type])
        if wants_likelihood and described.model_type in _BERT and tokenizer.mask_token:
            kind, options = transformers.AutoModelForMaskedLM, {}
        model, report = kind.from_pretrained(
            source,
            config=described,
            dtype=torch.float32,
            output_loading_info=True,
            use_safetensors=only_safetensors or None,
            **options,
        )
        has_head = kind is transformers.AutoModelForMaskedLM
        for name in sorted(report["missing_keys"]):
            if not has_head or name.startswith(model.base_model_prefix):
                raise ValueError(f"it has no weights for {name}")
        encoder = model.base_model if has_head else model
        _embed_new_tokens(encoder, tokenizer)
    return encoder, tokenizer, take_likelihood(model) if has_head and not report["missing_keys"] else None


@torch.no_grad()
def _embed_new_tokens(encoder: Any, tokenizer: Any) -> None:
    resembles = add_tokens(tokenizer)
    if len(tokenizer) > encoder.get_input_embeddings().num_embeddings:
        encoder.resize_token_embeddings(len(tokenizer), mean_resizing=False)
    table = encoder.get_input_embeddings().weight
    spread = _NOISE * table[: min(resembles, default=2)][:5000].std()
    for token, old in resembles.items():
        table[token] = table[old].mean(0) + spread * torch.randn(table.shape[1])
