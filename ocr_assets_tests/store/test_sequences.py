"""Whatever happens to a store, one more run leaves the tables of an undisturbed one."""

import hashlib
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ocr_assets.engine import pipeline as pipeline_module
from ocr_assets.stages.registry import SCHEMAS
from ocr_assets.store import ledger
from ocr_assets.store.forgetting import forget
from ocr_assets.store.location import Location
from ocr_assets_tests.support import InProcessRunner, Project

UNTIL = "clean_text"
TABLES = ("raw_images", "ocr_text", "flattened_regions", "language_tags", UNTIL)
TEXTS = st.sampled_from(["The First Letter.", "Page One\fPage Two", "Yet Another One!", "\0\1\2"])
NAMES = st.sampled_from(["a.txt", "b.txt", "c.txt"])
STEPS = st.one_of(
    st.tuples(st.just("write"), NAMES, TEXTS),
    st.tuples(st.just("remove"), NAMES),
    st.tuples(st.just("forget"), TEXTS),
    st.tuples(st.just("set"), st.sampled_from([["lowercase"], ["punctuation"]])),
    st.tuples(st.just("crash"), st.integers(0, 18)),
    st.tuples(st.just("run")),
    st.tuples(st.just("back up the ledger")),
    st.tuples(st.just("restore the ledger")),
)


class Crash(BaseException):
    pass


def crash_at(project, writes_left):
    write = Location.write

    def write_or_crash(location, name, content):
        nonlocal writes_left
        writes_left -= 1
        if writes_left < 0:
            raise Crash
        write(location, name, content)

    with pytest.MonkeyPatch.context() as patch, suppress(Crash):
        patch.setattr(Location, "write", write_or_crash)
        project.process(UNTIL)


def doc_id(text):
    return hashlib.sha256(text.encode()).hexdigest()


@settings(max_examples=25)
@given(st.lists(STEPS, min_size=4, max_size=12))
def test_any_sequence_ends_like_a_single_run(steps):
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setattr(pipeline_module, "open_runner", InProcessRunner)
        patch.setattr(ledger, "BATCH_PAGES", 2)
        patch.setattr(ledger, "SEGMENT_ROWS", 3)
        project = Project(Path(folder, "disturbed"))
        project.process(UNTIL)
        sure, perhaps, forgotten, chosen = set(), set(), set(), {}
        backup = {}
        for action, *values in [*steps, ("run",)]:
            present = {path.read_text() for path in project.inbox.iterdir()}
            if action == "write":
                project.add(*values)
            elif action == "remove":
                (project.inbox / values[0]).unlink(missing_ok=True)
            elif action == "forget" and values[0] in sure - forgotten:
                with project.pipeline() as pipeline:
                    forget(pipeline.store, doc_id(values[0]), SCHEMAS)
                forgotten.add(values[0])
            elif action == "back up the ledger":
                backup = {path: path.read_bytes() for path in project.store.glob("ledger/*")}
            elif action == "restore the ledger":
                for path in project.store.glob("ledger/*"):
                    path.write_bytes(backup[path]) if path in backup else path.unlink()
            elif action == "crash":
                crash_at(project, values[0])
                perhaps |= present
            elif action in ("set", "run"):
                named = {"clean_steps": values[0]} if values else {}
                project.process(UNTIL, **named)
                chosen |= named
                sure |= present

        stored = [
            each for (each,) in project.sql("select doc_id from files where status != 'duplicate'")
        ]
        kept = {text for text in sure | perhaps if doc_id(text) in stored}
        assert sure - forgotten <= kept <= (sure | perhaps) - forgotten
        assert len(stored) == len(kept)
        undisturbed = Project(Path(folder, "undisturbed"))
        for text in kept:
            undisturbed.add(doc_id(text), text)
        undisturbed.process(UNTIL, **chosen)
        assert project.tables(*TABLES) == undisturbed.tables(*TABLES)
        assert project.process(UNTIL) == {}
