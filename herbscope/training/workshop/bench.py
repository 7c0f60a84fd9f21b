"""The three things that the workshop does: train, evaluate and compare. Each gives lines of figures and a report."""

import json
import logging
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Any

from herbscope.core.card import CHALLENGE_FILE, REPORT_FILE, Kind, Setup
from herbscope.core.errors import ModelError, StationError
from herbscope.core.files import write_whole, writing
from herbscope.core.locations import MODELS
from herbscope.core.methods import PUBLISHED
from herbscope.core.progress import Listener, News, Stage, fetching
from herbscope.training.workshop.example import TEST, TRAIN, Example, refuse
from herbscope.training.workshop.job import Job
from herbscope.training.workshop.methods import METHODS, SWEEP_BATCHES, SWEEP_RATES, method_named
from herbscope.training.workshop.reading import kind_of, read_examples
from herbscope.training.workshop.report import Entry, write_report
from herbscope.training.workshop.rival import Rival
from herbscope.training.workshop.run import Options, Run
from herbscope.training.workshop.splits import Dataset, split, unknown_labels
from herbscope.training.workshop.timing import hardware, milliseconds
from herbscope.training.workshop.trained import Trained
from herbscope.vision.backbone_store import Progress
from herbscope.vision.inspector import Inspector

log = logging.getLogger(__name__)
TRIAL_FILE = "trial.json"
STATION, EVERY_METHOD = "station", "all"
COMPARED_SHARES = (70, 15, 15)
Line = dict[str, Any]


def _examined(model: Trained, cases: Sequence[Example]) -> Entry:
    training = model.card.training
    facts = {
        "model": model.card.id,
        "method": model.card.method,
        "task": model.card.task,
        "tested": len(cases),
        **{key: training.get(key) for key in ("parameters", "epochs", "rate", "batch", "validation")},
        "latency_ms": milliseconds(lambda: model.job.answers(model.network, cases[:1])),
        "hardware": hardware(),
        "folder": str(model.folder),
    }
    return Entry(facts, model.job.measure(model.network, cases), training.get("curve", []))


def _reported(path: Path, data: Path, entry: Entry) -> Line:
    write_report(path, data, [entry])
    return entry.line | {"report": str(path)}


@dataclass(frozen=True)
class Bench:
    models: Path  # Where models, checkpoints and reports go.
    tell: Listener

    @property
    def on_download(self) -> Progress:
        return fetching(self.tell)

    def train(self, name: str, folder: Path, options: Options, sweep: bool = False) -> Line:
        method = method_named(name)
        data = split(folder, read_examples(folder, method.kind, self.tell), method.recipe.shares, options.seed)
        run = Run(name, data, self._swept(name, data, options) if sweep else options, self.models)
        return _reported(run.folder / REPORT_FILE, folder, self._finished(run))

    def _finished(self, run: Run) -> Entry:
        """A run that has been made before, on the same photos with the same settings, is not made again."""
        try:
            model = Trained.read(run.folder)
        except ModelError:
            network, reviews = run.learn(self.tell)
            model = Trained.write(self.models, run.card(network, reviews), network, run.data)
        self.tell(News(Stage.TESTING, 0, len(run.cases[TEST])))
        entry = _examined(model, run.cases[TEST])
        with writing(run.folder):
            if not model.card.measured:
                replace(model.card, measured=entry.result.figures).write(run.folder)
            run.tidy()
        return entry

    def _tried(self, name: str, data: Dataset, options: Options) -> float:
        """The best validation score. It is noted, so that a stopped sweep goes on from there."""
        run = Run(name, data, options, self.models / "sweeps")
        with suppress(OSError, ValueError):
            return float(json.loads((run.folder / TRIAL_FILE).read_bytes()))
        score = max((review.score for review in run.learn(self.tell)[1]), default=0)
        write_whole(run.folder / TRIAL_FILE, json.dumps(score).encode())
        run.tidy()
        return score

    def _swept(self, name: str, data: Dataset, options: Options) -> Options:
        rates = [options.rate] if options.rate else SWEEP_RATES
        batches = [options.batch] if options.batch else SWEEP_BATCHES
        scores = {}
        for rate, batch in product(rates, batches):
            tried = replace(options, rate=rate, batch=batch)
            scores[tried] = self._tried(name, data, tried)
            log.info("Rate %g with batch %d: validation %.4f", rate, batch, scores[tried])
        return max(scores, key=scores.__getitem__)

    def unseen(self, model: Trained, folder: Path) -> list[Example]:
        """The folder's test split if it states one, and never a photo that the model has seen."""
        examples, seen = read_examples(folder, model.job.method.kind, self.tell), model.seen()
        tests = [example for example in examples if example.split == TEST] or examples
        unseen = [example for example in tests if example.digest not in seen]
        if not any(example.names for example in unseen):
            raise StationError("The model has seen every labelled photo in {name}, so none can test it.", name=folder)
        refuse(folder, unknown_labels(unseen, model.card.labels))
        return model.job.cases(unseen)

    def evaluate(self, model_folder: Path, folder: Path) -> Line:
        cases = self.unseen(model := Trained.read(model_folder), folder)
        report = model_folder / f"evaluation-{Dataset(folder, cases).fingerprint[:8]}.html"
        return _reported(report, folder, _examined(model, cases))

    def challenge(self, model: Trained, folder: Path, now: Rival, activated: Rival) -> list[Line]:
        """The station as it is, as it would be with the model active, and the model alone."""
        cases, job = self.unseen(model, folder), model.job
        entries = [self._tested(now, job, cases), self._tested(activated, job, cases), _examined(model, cases)]
        write_report(report := model.folder / CHALLENGE_FILE, folder, entries)
        return [
            entry.line | {"setup": setup, "report": str(report)} for setup, entry in zip(Setup, entries, strict=True)
        ]

    def compare(self, folder: Path, names: Sequence[str], options: Options) -> Iterator[Line]:
        """The station and the methods, on one split. The report grows as each is done."""
        kinds = {method_named(name).kind for name in names if name != EVERY_METHOD} or {kind_of(folder)}
        if len(kinds) > 1:
            raise StationError(
                "These methods do different jobs, so they cannot be compared: {names}", names=", ".join(names)
            )
        kind = kinds.pop()
        if not names or EVERY_METHOD in names:
            offered = METHODS if names else PUBLISHED
            names = [name for name in offered if METHODS[name].kind is kind and not METHODS[name].transfers]
        data = split(folder, read_examples(folder, kind, self.tell), COMPARED_SHARES, options.seed)
        runs = [Run(name, data, options, self.models) for name in dict.fromkeys(names)]
        report, entries = self.models / f"comparison-{data.fingerprint[:8]}.html", []
        has_rival = kind is not Kind.SEGMENT or len(data.labels) == 1  # The station masks glass alone.
        for run in [*[None] * has_rival, *runs]:
            entries.append(self._finished(run) if run else self.rival(runs[0]))
            write_report(report, folder, entries)
            yield entries[-1].line | {"report": str(report)}

    def rival(self, run: Run) -> Entry:
        """The station on the cases of this run."""
        log.info("Teaching the station the training photos; its own library is not touched")
        rival = Rival.taught_by(Inspector(MODELS, self.on_download), run.method.kind, run.cases[TRAIN])
        return self._tested(rival, run.job, run.cases[TEST])

    def _tested(self, rival: Rival, job: Job, cases: Sequence[Example]) -> Entry:
        answers = []
        for done, case in enumerate(cases, 1):
            answers.append(rival.answer(case))
            self.tell(News(Stage.TESTING, done, len(cases)))
        facts = {
            "model": f"{STATION} + {rival.model.card.id}" if rival.model else STATION,
            "method": STATION,
            "task": rival.kind,
            "tested": len(cases),
            "latency_ms": milliseconds(rival.timed(cases[0])),
            "hardware": hardware(),
        }
        return Entry(facts, job.score(cases, answers))
