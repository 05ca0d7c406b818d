"""The resource that opens the pipeline for a run."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, get_args, get_origin

import dagster as dg
from pydantic import Field, create_model
from pydantic.fields import FieldInfo

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.orchestration.heartbeat import heartbeat
from ocr_assets.settings import SECRET, Settings

OpenPipeline = Callable[..., Pipeline]
"""Takes the settings of a run's config, which win over all others."""


def _config_field(setting: FieldInfo) -> Any:
    """Dagster's config has only plain types: a path or a choice is text, which Settings checks."""
    hint: Any = setting.annotation
    containers: dict[Any, Any] = {list: list[str], dict: dict[str, str]}
    scalar = next((kind for kind in (bool, int, float) if kind in (hint, *get_args(hint))), str)
    plain = containers.get(get_origin(hint), scalar)
    return plain | None, Field(None, description=setting.description)


# Not the secrets, as Dagster stores and shows a run's config.
_RUN_SETTINGS = {
    name: _config_field(setting)
    for name, setting in Settings.model_fields.items()
    if name not in SECRET and name != "first_day"
}
RunSettings = create_model("RunSettings", __base__=dg.ConfigurableResource, **_RUN_SETTINGS)


class PipelineResource(RunSettings):
    """The store, its inbox and the runner. A setting that is null keeps the project's value."""

    open_pipeline: dg.ResourceDependency[OpenPipeline]

    @contextmanager
    def yield_for_execution(self, context: dg.InitResourceContext) -> Iterator[Any]:
        given = {name: value for name, value in self if name in _RUN_SETTINGS and value is not None}
        run_id = context.run.run_id if context.run else None
        with heartbeat(context.instance, run_id), self.open_pipeline(**given) as pipeline:
            yield pipeline
