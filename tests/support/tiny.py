"""Encoders small enough to train in a second, and a task that they can learn. Nothing is downloaded."""

import json
import random
import string
from pathlib import Path

import dumps
from runs import write_json

TOPICS = {
    "CB": {"central bank": "money loans rates", "citizens band": "radio trucks aerial"},
    "HR": {"heart rate": "pulse beats doctor", "home run": "bat inning pitcher", "human resources": "staff hiring pay"},
    "PT": {"public transport": "bus tram fare", "physical therapy": "knee stretch injury"},
}
DICTIONARY = {acronym: list(meanings) for acronym, meanings in TOPICS.items()}
FILLER = "we saw the near and old new some today".split()
WORDS = sorted({*FILLER, *" ".join(" ".join([*forms, *forms.values()]) for forms in TOPICS.values()).split()})
LETTERS = string.ascii_letters + string.digits + ".,'()-/<>[]"
FAST = {"learning_rate": 3e-3, "batch_size": 16, "epochs": 1, "precision": "fp32"}


def _tokenizer(family):
    import tokenizers
    import transformers as hub

    pieces = [("▁", -5.0), *((f"▁{word}", -1.0) for word in WORDS), *((letter, -5.0) for letter in LETTERS)]
    marks = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
    bert_marks = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
    if family in ("t5", "mt5"):
        return hub.T5Tokenizer(vocab=[("<pad>", 0.0), ("</s>", 0.0), ("<unk>", 0.0), *pieces], extra_ids=0)
    if family == "roberta":
        tokens = marks + sorted(tokenizers.pre_tokenizers.ByteLevel.alphabet())
        return hub.RobertaTokenizer(vocab={token: n for n, token in enumerate(tokens)}, merges=[])
    if family in ("xlm-roberta", "camembert"):
        kind = hub.CamembertTokenizer if family == "camembert" else hub.XLMRobertaTokenizer
        return kind(vocab=[*((mark, 0.0) for mark in marks), *pieces])
    if family == "deberta-v2":
        return hub.DebertaV2Tokenizer(vocab=[*((mark, 0.0) for mark in bert_marks), *pieces])
    tokens = [*bert_marks, *WORDS, *LETTERS, *(f"##{letter}" for letter in LETTERS)]
    return hub.BertTokenizer(vocab={token: n for n, token in enumerate(tokens)}, do_lower_case=False)


_T5_SIZES = {"d_model": 32, "d_kv": 8, "d_ff": 64, "num_layers": 2, "num_heads": 4}
_BERT_SIZES = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 4, "initializer_range": 0.1}
_WIDE = _BERT_SIZES | {"intermediate_size": 64}
_DEBERTA_V3 = {
    "relative_attention": True,
    "position_biased_input": False,
    "pos_att_type": ["p2c", "c2p"],
    "position_buckets": 32,
    "norm_rel_ebd": "layer_norm",
    "share_att_key": True,
}
_MODERNBERT_MARKS = {"pad_token_id": 0, "bos_token_id": 2, "cls_token_id": 2, "eos_token_id": 3, "sep_token_id": 3}
_SHAPES = {
    "t5": _T5_SIZES,
    "mt5": _T5_SIZES,
    "bert": _WIDE | {"type_vocab_size": 2},
    "roberta": _WIDE | {"type_vocab_size": 1},
    "xlm-roberta": _WIDE | {"type_vocab_size": 1},
    "camembert": _WIDE | {"type_vocab_size": 1},
    "distilbert": _BERT_SIZES | {"hidden_dim": 64},
    "deberta-v2": _WIDE | _DEBERTA_V3,
    "modernbert": _WIDE | _MODERNBERT_MARKS,
    # acrowiki knows neither of these.
    "electra": _WIDE | {"embedding_size": 48},
    "albert": _WIDE | {"embedding_size": 48},
}


def save_encoder(family, folder):
    import torch
    import transformers as hub

    torch.manual_seed(0)
    tokenizer = _tokenizer(family)
    kind = hub.AutoModel if family in ("t5", "mt5") else hub.AutoModelForMaskedLM
    hf_config = hub.AutoConfig.for_model(family, vocab_size=len(tokenizer), **_SHAPES[family])
    kind.from_config(hf_config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return Path(folder)


def rows(each, seed=0, acronyms=TOPICS):
    """Labelled rows, in which a word of the topic tells the meaning."""
    chance, found = random.Random(seed), []
    for acronym in acronyms:
        for label, topic in TOPICS[acronym].items():
            for _ in range(each):
                words = [*chance.sample(FILLER, chance.randint(1, 4)), *chance.sample(topic.split(), 2), acronym]
                chance.shuffle(words)
                sentence = f"Then {' '.join(words)} came."
                found.append({"ID": str(len(found) + 1), "sentence": sentence, "acronym": acronym, "label": label})
    return found


def write_task(folder, content, dictionary=DICTIONARY, name="train.json"):
    if dictionary:
        write_json(Path(folder, "diction.json"), dictionary)
    return write_json(Path(folder, name), content)


def write_dump(path, each, seed=0, lang="en"):
    """The same task with its long forms spelled out, one sentence an article."""
    texts = [row["sentence"].replace(row["acronym"], row["label"]) for row in rows(each, seed)]
    return dumps.write(Path(path), dumps.pages(*texts), lang=lang)


def weights(model):
    from safetensors.torch import load_file

    head = Path(model, "head.safetensors")  # a causal model has none
    return load_file(Path(model, "model.safetensors")) | (load_file(head) if head.exists() else {})


def distance(first, second):
    """The largest difference between two models' weights."""
    ours, theirs = weights(first), weights(second)
    assert ours.keys() == theirs.keys()
    return max(float((ours[name] - theirs[name]).abs().max()) for name in ours)


def metrics(model):
    return [json.loads(line) for line in Path(model, "metrics.jsonl").read_text(encoding="utf-8").splitlines()]
