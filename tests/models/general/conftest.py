import random

import pytest

from acrowiki.models.general.prompts import answer, question
from tiny_causal import tiny_causal

LESSONS = [
    ("The CB raised its rates on loans.", "CB", "central bank"),
    ("The trucks have a CB radio and aerial.", "CB", "citizens band"),
    ("The doctor took my pulse for the HR.", "HR", "heart rate"),
    ("We saw the PT near the old tram.", "PT", "send me the money"),
]


@pytest.fixture(scope="session")
def taught(tmp_path_factory):
    """The folder of a tiny causal model that has learnt the LESSONS by heart."""
    import torch
    import transformers as hub

    torch.set_num_threads(1)
    folder = tiny_causal(tmp_path_factory.mktemp("causal"))
    model, tokenizer = hub.AutoModelForCausalLM.from_pretrained(folder), hub.AutoTokenizer.from_pretrained(folder)
    tokenizer.pad_token = tokenizer.eos_token
    texts = [tokenizer.bos_token + text + question(acronym) + answer(form) for text, acronym, form in LESSONS]
    texts += [tokenizer.bos_token + text.replace(acronym, form) for text, acronym, form in LESSONS]
    texts += [tokenizer.bos_token + question(acronym).lstrip() + answer(form) for _, acronym, form in LESSONS]
    random.Random(0).shuffle(texts)
    batch = tokenizer(texts, padding=True, return_tensors="pt")
    labels = batch["input_ids"].masked_fill(batch["attention_mask"] == 0, -100)
    optimiser = torch.optim.Adam(model.parameters(), 1e-2)
    for _ in range(120):
        optimiser.zero_grad()
        model(**batch, labels=labels).loss.backward()
        optimiser.step()
    model.save_pretrained(folder)
    return folder
