"""The one settings model: flags, then OCR_ASSETS_* variables, then ocr_assets.toml."""

import os
import re
import tomllib
from collections.abc import Iterable
from datetime import date
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal

import platformdirs
from pydantic import AfterValidator, BeforeValidator, Field, PastDate, SecretStr, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict, SettingsError

from ocr_assets.errors import UsageError

SETTINGS_FILE = Path("ocr_assets.toml")
_PREFIX = "OCR_ASSETS_"
_SET_BY_KUBERNETES = re.compile("_(PORT|SERVICE)(_|$)")  # For a service named ocr-assets-*.


def _folded(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _as_url(value: Any) -> Any:
    return os.fspath(value) if isinstance(value, os.PathLike) else value


def _listed(value: Any) -> Any:
    """Let a variable hold a list as JSON or TOML would write it, or as one plain value."""
    if not isinstance(value, str):
        return value
    try:
        parsed = tomllib.loads(f"list = {value}")["list"]
    except tomllib.TOMLDecodeError:
        return [value]
    return parsed if isinstance(parsed, list) else [value]


def _names(value: Any) -> Any:
    names = _listed(value)
    if not isinstance(names, list | tuple):
        return names
    return [_folded(name) for listed in names for name in str(listed).split(",") if name.strip()]


def expanded(path: str | os.PathLike[str]) -> Path:
    """Unlike Path's own, this leaves a name such as `~scan.pdf` alone."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def _anchored(name: str) -> str:
    """A store remembers this, and the next run may start in another folder."""
    folder = expanded(name)
    return str(folder.resolve()) if folder.is_dir() else name


Share = Annotated[float, Field(ge=0, le=1)]
Place = Annotated[str, Field(min_length=1), BeforeValidator(_as_url)]
UserPath = Annotated[Path, AfterValidator(expanded)]
AnyCase = BeforeValidator(_folded)
CleanStep = Literal[
    "lowercase", "urls", "punctuation", "stop_words", "frequent_words", "stem", "lemmatise"
]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=_PREFIX, env_ignore_empty=True, frozen=True, extra="forbid"
    )

    inbox: Place = Field(
        "data/inbox", description="The folder or bucket prefix to take files from."
    )
    store: Place = Field("data/store", description="The folder or bucket prefix for all results.")
    inbox_options: dict[str, Any] = Field({}, repr=False, description="fsspec options.")
    store_options: dict[str, Any] = Field({}, repr=False, description="fsspec options.")
    first_day: PastDate = Field(
        date(2020, 1, 1), description="The first partition, which also holds all earlier days."
    )
    settle_seconds: float = Field(
        2, ge=0, description="How long a local file must lie unchanged before it is read."
    )
    poll_seconds: int | None = Field(
        None, ge=1, description="How often the sensor looks: 1 for a folder, 5 for a bucket."
    )

    runner: Annotated[Literal["local", "ray", "spark"], AnyCase] = Field(
        "local", description="What spreads the work."
    )
    workers: int | None = Field(
        None, ge=1, description="Worker processes; by default one for each usable CPU."
    )
    ray_address: str | None = Field(None, description="The Ray cluster to join.")
    spark_master: str | None = Field(None, description="The Spark master to use.")
    page_timeout: float = Field(120, gt=0, description="Seconds after which a page is stopped.")
    previews: bool = Field(
        False, description="Copy names and content into Dagster, where `forget` does not reach."
    )
    review_url: str = Field("http://localhost:8765", description="Where Dagster's links lead.")
    models_dir: UserPath = Field(
        default_factory=lambda: platformdirs.user_cache_path("ocr-assets") / "models",
        description="Where the spaCy pipelines are kept.",
    )
    pdf_passwords: Annotated[list[SecretStr], NoDecode, BeforeValidator(_listed)] = Field(
        [], description="Passwords to try on locked PDFs and ZIP files."
    )

    engine: Annotated[Literal["ppocr", "tesseract"], AnyCase] = Field(
        "ppocr", description="The OCR engine."
    )
    read_pictures: bool = Field(
        True, description="Read the logos and figures of born-digital pages by OCR."
    )
    spacy_models: dict[Annotated[str, AnyCase], Annotated[str, AfterValidator(_anchored)]] = Field(
        {}, description="A spaCy package or folder for a language code."
    )
    classes: UserPath | None = Field(
        None, description="A YAML file, or a folder of them, with your own classes and fields."
    )
    class_threshold: Share = Field(0.3, description="Below this score, a class is `unknown`.")
    split_files: bool = Field(True, description="Whether to look for several documents in a file.")
    keyword_threshold: Share = Field(0.85, description="How closely a keyword must match.")
    date_order: Annotated[Literal["auto", "dmy", "mdy"], AnyCase] = Field(
        "auto", description="The order of day and month where a document gives no evidence."
    )
    dollar: Annotated[str, Field(pattern="^(auto|[a-z]{3})$"), AnyCase] = Field(
        "auto", description="The code of a bare `$` where a document shows no country."
    )
    review_threshold: Share = Field(
        0.92, description="A figure or date whose confidence is below this needs review."
    )
    clean_steps: Annotated[list[CleanStep], NoDecode, BeforeValidator(_names)] = Field(
        ["lowercase", "urls", "punctuation", "stop_words", "frequent_words"],
        description="What makes `clean_text`, in order.",
    )
    chunk_size: int = Field(2000, ge=100, description="The most characters in a chunk.")
    skip: Annotated[list[str], NoDecode, BeforeValidator(_names)] = Field(
        [], description="Stages to turn off, and with them those that need them; or `none`."
    )

    @property
    def passwords(self) -> list[str]:
        return [secret.get_secret_value() for secret in self.pdf_passwords]


REMEMBERED = {
    "engine",
    "read_pictures",
    "spacy_models",
    "class_threshold",
    "split_files",
    "keyword_threshold",
    "date_order",
    "dollar",
    "review_threshold",
    "clean_steps",
    "chunk_size",
    "skip",
}
"""The settings that affect results. A store keeps them, and the content of `classes`."""

SECRET = {"pdf_passwords", "inbox_options", "store_options"}


def load_settings(**flags: Any) -> Settings:
    """Read the settings; a flag that is None is not given."""
    from_file = _from_file()
    _check_names([*flags, *from_file])
    _check_variables()
    try:
        given = Settings(**{name: value for name, value in flags.items() if value is not None})
        return Settings(**from_file | given.model_dump(exclude_unset=True))
    except ValidationError as error:
        problems = (
            f"{'.'.join(map(str, wrong['loc']))}: {wrong['msg']}" for wrong in error.errors()
        )
        raise UsageError(f"Wrong setting {'; '.join(problems)}.") from None
    except SettingsError as error:
        raise UsageError(f"Wrong setting, {error}: it must be JSON.") from None


def _nearest(name: str) -> str | None:
    return next(iter(get_close_matches(name, Settings.model_fields, n=1, cutoff=0.7)), None)


def _check_names(names: Iterable[str]) -> None:
    for name in names:
        if name not in Settings.model_fields:
            hint = f" Did you mean {meant}?" if (meant := _nearest(name)) else ""
            raise UsageError(f"There is no setting {name}.{hint}")


def _check_variables() -> None:
    """Only near misses are refused, as a user's scripts may share the prefix."""
    for variable in os.environ:
        if variable.upper().startswith(_PREFIX) and not _SET_BY_KUBERNETES.search(variable):
            name = variable[len(_PREFIX) :].lower()
            if name not in Settings.model_fields and (meant := _nearest(name)):
                raise UsageError(
                    f"There is no setting {variable}. Did you mean {_PREFIX}{meant.upper()}?"
                )


def _from_file() -> dict[str, Any]:
    if not SETTINGS_FILE.exists():
        return {}
    try:
        values = tomllib.loads(SETTINGS_FILE.read_text(encoding="utf-8-sig"))
    except tomllib.TOMLDecodeError as error:
        hint = "Text goes in quotes, and a path with backslashes in single quotes."
        raise UsageError(f"{SETTINGS_FILE} is not TOML: {error}. {hint}") from None
    except (UnicodeDecodeError, OSError) as error:
        raise UsageError(f"Cannot read {SETTINGS_FILE} as UTF-8: {error}") from None
    return {name.lower().replace("-", "_"): value for name, value in values.items()}
