from ocr_assets.model.config import PipelineConfig
from ocr_assets.settings import Settings
from ocr_assets.stages.language.stages import clean_text, entities, key_phrases
from ocr_assets_tests.stages.language.support import document

LEASE = """The tenant shall pay the security deposit before the first day.

The security deposit is returned after the notice period. The notice period is three months.

Nothing is taken from the security deposit for normal wear. All security deposits are insured."""
LETTERS_TOO = {"mine.yaml": "name: letter\nkey_phrases: true"}


def phrases(text, label, class_files=None):
    compute = key_phrases.load(PipelineConfig(Settings(), class_files or {}))
    (rows,) = compute([document(text, label=label)])
    return [(row["phrase"], row["score"]) for row in rows]


def test_repeated_phrases_come_first_and_once():
    found = phrases(LEASE, "contract")
    assert [phrase for phrase, _ in found[:2]] == ["security deposit", "notice period"]
    assert found[0][1] == 1 > found[1][1] > found[-1][1] > 0
    assert sum("deposit" in phrase for phrase, _ in found) == 1


def test_the_lines_of_an_address_are_no_phrase():
    found = phrases("Laura Holt\nMill Road", "contract")
    assert [phrase for phrase, _ in found] == ["Laura Holt", "Mill Road"]


def test_the_class_decides():
    assert phrases(LEASE, "letter") == phrases(LEASE, "unknown") == phrases("", "contract") == []
    assert phrases(LEASE, "letter", LETTERS_TOO) == phrases(LEASE, "contract")


def test_only_what_changes_a_stages_rows_makes_it_stale():
    def stale(settings=None, *others):
        config = PipelineConfig(Settings(**settings or {}), *others)
        plain = PipelineConfig(Settings())
        stages = (entities, clean_text, key_phrases)
        return [each.name for each in stages if each.affected_by(config) != each.affected_by(plain)]

    assert stale({"models_dir": "elsewhere", "class_threshold": 0.9}) == []
    assert stale({"date_order": "mdy"}) == stale({"spacy_models": {"it": "x"}}) == ["entities"]
    assert stale({"clean_steps": ["stem"]}) == ["clean_text"]
    assert stale({}, LETTERS_TOO) == ["key_phrases"]
