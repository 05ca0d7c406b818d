import os
import random
import sys
from types import SimpleNamespace

import pytest

from ocr_assets.store import inbox
from ocr_assets.store.inbox import Inbox, local_file
from ocr_assets.store.location import Location


def add(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("text")


def listed(folder):
    return [os.path.relpath(file.key, folder) for file in Inbox(Location(str(folder))).files()]


@pytest.mark.parametrize("seed", range(5))
def test_a_listing_that_is_resumed_after_every_page_gives_each_file_once(
    tmp_path, monkeypatch, seed
):
    draw = random.Random(seed)
    monkeypatch.setattr(inbox, "PAGE_SIZE", seed + 1)
    folders = ["a", "a b", "a-b", "a0", "é", os.fsdecode(b"\xff")]
    names = {
        "/".join([*draw.choices(folders, k=draw.randrange(3)), f"{draw.choice(folders)}.txt"])
        for _ in range(40)
    }
    add(tmp_path, *names)
    (tmp_path / "a1").symlink_to("nowhere")

    keys, cursor = [], None
    while cursor or not keys:
        files, cursor = next(Inbox(Location(str(tmp_path))).pages(cursor))
        keys += [os.path.relpath(file.key, tmp_path) for file in files]

    assert keys == listed(tmp_path) == sorted([*names, "a1"])


def test_a_cursor_outlives_its_file_and_means_nothing_to_another_inbox(tmp_path, monkeypatch):
    monkeypatch.setattr(inbox, "PAGE_SIZE", 2)
    add(tmp_path, "in/a", "in/b", "in/c", "elsewhere/a")
    first, other = (Inbox(Location(str(tmp_path / name))) for name in ("in", "elsewhere"))
    cursor = next(first.pages()).cursor
    (tmp_path / "in/b").unlink()

    assert [file.key[-1] for file in next(first.pages(cursor)).files] == ["c"]
    assert next(other.pages(cursor)).files == other.files()


def test_links_are_followed_only_to_what_is_not_listed_anyway(tmp_path):
    add(tmp_path, "in/.hidden/a.txt", "in/plain/b.txt", "outside/c.txt")
    links = {
        "in/visible": ".hidden",
        "in/twice": "plain",
        "in/far": "../outside",
        "in/.hidden/loop": ".",
        "outside/back": "../in",
    }
    for link, target in links.items():
        (tmp_path / link).symlink_to(target)

    assert listed(tmp_path / "in") == ["far/c.txt", "plain/b.txt", "visible/a.txt"]


@pytest.mark.parametrize(("created", "written"), [(100, 900), (900, 100)])
def test_on_windows_both_writing_and_copying_count_as_a_change(monkeypatch, created, written):
    status = SimpleNamespace(st_size=1, st_ctime=created, st_mtime=written, st_mtime_ns=0)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        file = local_file("scan.png", status)
    assert file.changed_at == 900
