"""A causal language model with random weights, small enough to train in a second. Nothing is downloaded."""

from pathlib import Path

import tiny

END = "<|endoftext|>"
_SENTENCES = [
    "The central bank raised its rates, and the Harbour Safety Board met again.",
    "Then the doctor came to see the patient.\nHere, it stands for a long form.",
    " " + " ".join(tiny.WORDS),
]
_SIZES = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 4, "initializer_range": 0.1}
_LLAMA = {"intermediate_size": 64, "num_key_value_heads": 2, "tie_word_embeddings": True}


def tiny_causal(folder, family="llama"):
    """Save one as transformers does, with a byte-level BPE tokenizer, and give its folder."""
    import tokenizers
    import torch
    import transformers as hub

    pieces = tokenizers.ByteLevelBPETokenizer()
    pieces.train_from_iterator(_SENTENCES, vocab_size=600, min_frequency=1, special_tokens=[END], show_progress=False)
    backend = tokenizers.Tokenizer.from_str(pieces.to_str())
    tokenizer = hub.PreTrainedTokenizerFast(tokenizer_object=backend, bos_token=END, eos_token=END)
    shape = _SIZES | {"vocab_size": len(tokenizer), "bos_token_id": 0, "eos_token_id": 0}
    if family in ("llama", "gemma2"):
        shape |= _LLAMA
    torch.manual_seed(0)
    hub.AutoModelForCausalLM.from_config(hub.AutoConfig.for_model(family, **shape)).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return Path(folder)
