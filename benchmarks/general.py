"""The CPU that `general` spends on one acronym of a document, beside the plain way to ask the same model.

python benchmarks/general.py DICT FILE...

The plain way loads the model in 32 bits, and reads each acronym by itself: the document's first 200 characters, 150
on each side of up to three uses, and then all the candidates in the same pass. Both sides score only the acronyms that
DICT lists, and take turns at each document. Loading is left out.
"""

import argparse
import time
from pathlib import Path

import torch
import transformers

from acrowiki.dictionary.read import read_candidates
from acrowiki.documents.opening import find_documents
from acrowiki.expand.doubts import doubts_in
from acrowiki.expand.gather_candidates import gather_candidates
from acrowiki.expand.knowledge import Knowledge
from acrowiki.expand.read import open_each
from acrowiki.models.folder import open_model
from acrowiki.models.general.prompts import answer, question
from acrowiki.models.predictor import Predictor
from acrowiki.monitor import Monitor
from acrowiki.occurrences.survey import Survey, Surveyor


class PlainWay:
    def __init__(self, name: str) -> None:
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(name)
        self._network = transformers.AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32).eval()

    @torch.inference_mode()
    def scores(self, text: str, starts: list[int], acronym: str, candidates: tuple[str, ...]) -> list[float]:
        pieces = [text[:200], *(text[max(start - 150, 0) : start + 150] for start in starts[:3])]
        prompt = self._tokenizer.encode(" ... ".join(pieces) + question(acronym))
        answers = [self._tokenizer.encode(answer(form)) for form in candidates]
        ids = torch.tensor([*prompt, *(token for own in answers for token in own)])
        owners = torch.tensor([0] * len(prompt) + [number for number, own in enumerate(answers, 1) for _ in own])
        sees = ((owners == 0) | (owners == owners[:, None])).tril()
        given = {"attention_mask": torch.where(sees, 0.0, -1e9)[None, None], "position_ids": sees.sum(1)[None] - 1}
        logits = self._network(ids[None], **given, logits_to_keep=len(ids) - len(prompt) + 1).logits[0]
        owners = owners[len(prompt) - 1 :]
        previous = torch.arange(len(owners) - 1) * (owners[1:] == owners[:-1])
        likelihoods = logits.log_softmax(1)[previous, ids[len(prompt) :]]
        return [float(own.sum()) for own in likelihoods.split(list(map(len, answers)))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dictionary")
    parser.add_argument("files", nargs="+")
    options = parser.parse_args()
    glossary = read_candidates(Path(options.dictionary), Monitor())
    model = open_model("general")
    ours, plain = Predictor(model, [], [], "cpu", Monitor()), PlainWay(model.language_model)
    ours.load_language_model()
    surveyor = Surveyor(glossary)
    acronyms, our_seconds, plain_seconds = 0, 0.0, 0.0
    for _, opened in open_each(find_documents(options.files, (), Monitor()), Monitor()):
        document = gather_candidates(Survey(opened, surveyor), Knowledge(glossary, {}, None))
        started = time.process_time()
        doubts = doubts_in(document, model.config)
        ours.meanings(doubts, "")
        our_seconds += time.process_time() - started
        prose, uses = next(document.parts())
        started = time.process_time()
        for doubt in doubts:
            starts = [own.use.spot.start for own in uses if own.use.spot.acronym == doubt.acronym]
            plain.scores(prose.text, starts, doubt.acronym, doubt.candidates)
        plain_seconds += time.process_time() - started
        acronyms += len(doubts)
    print("| Acronyms | CPU seconds for one, `general` | The plain way | Ratio |\n|---|---|---|---|")
    ratio = our_seconds / plain_seconds
    print(f"| {acronyms} | {our_seconds / acronyms:.2f} | {plain_seconds / acronyms:.2f} | {ratio:.2f} |")


if __name__ == "__main__":
    main()
