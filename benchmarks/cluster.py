"""Compare the Ray runner with the local one, and with Ray Data + pytesseract + spaCy.

    python benchmarks/cluster.py FOLDER [--pages 100] [--cores N]

It takes the folder's PNG and JPEG files, as the recipe reads nothing else. Start-up is left out of
every figure. Run it on a quiet machine.
"""

import argparse
import os
import shutil
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import joblib
import numpy as np
import polars as pl
import psutil
from PIL import Image, ImageDraw

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.engine.runners.ray_session import ray_session
from ocr_assets.settings import Settings
from ocr_assets.stages.language.models import Model, ensure

WARM_UP_PAGES_PER_CORE = 6
ENGLISH = Model(
    "en_core_web_sm", "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"
)


class Cost(NamedTuple):
    seconds: float
    driver_seconds: float
    driver_bytes: float


def meters() -> np.ndarray:
    return np.array([time.monotonic(), time.process_time(), psutil.Process().memory_info().rss])


def through_every_stage(runner: str, images: list[Path], cores: int) -> tuple[Cost, float]:
    """The cost of a page, and the seconds that a run needs besides once its workers are up.

    Each stage loads its models again in every run, so a run of one small page is taken off.
    """
    with tempfile.TemporaryDirectory() as inbox, tempfile.TemporaryDirectory() as store:
        places = {"inbox": inbox, "store": store}
        with Pipeline(Settings(**places, runner=runner, workers=cores, settle_seconds=0)) as run:

            def work() -> np.ndarray:
                before = meters()
                run.take_in()
                run.catch_up()
                return meters() - before

            for number in range(WARM_UP_PAGES_PER_CORE * cores):
                small_page(Path(inbox, f"warm-up-{number}.png"))
            work()
            small_page(Path(inbox, "single.png"))
            fixed = work()
            for number, image in enumerate(images):
                shutil.copy(image, Path(inbox, f"{number}{image.suffix}"))
            return Cost(*(work() - fixed) / len(images)), fixed[0]


def small_page(path: Path) -> None:
    page = Image.new("RGB", (900, 100), "white")
    ImageDraw.Draw(page).text((20, 30), f"This page is {path.stem}.", "black", font_size=30)
    page.save(path)


class CommonRecipe:
    def __init__(self, model: Path) -> None:
        import pytesseract
        import spacy

        os.environ["OMP_THREAD_LIMIT"] = "1"
        self.read, self.parse = pytesseract.image_to_string, spacy.load(model)

    def __call__(self, row: dict[str, str]) -> dict[str, object]:
        started = time.time()
        text = self.read(Image.open(row["item"]))
        entities = "\n".join(entity.text for entity in self.parse(text).ents)
        timing = {"actor": os.getpid(), "started": started, "ended": time.time()}
        return {"text": text, "entities": entities, **timing}


def recipe_pages_a_second(images: list[Path], cores: int) -> float:
    """Each actor is timed from its first page to its last, so start-up and idle tails are free."""
    settings = Settings(workers=cores)
    with ray_session(settings):
        import ray  # The session sets Ray's switches first.

        ray.data.DataContext.get_current().enable_progress_bars = False
        rows = (
            ray.data.from_items(list(map(str, images)), override_num_blocks=len(images))
            .map(
                CommonRecipe,
                fn_constructor_args=[ensure(ENGLISH, settings.models_dir)],
                compute=ray.data.ActorPoolStrategy(size=cores),
                num_cpus=1,
            )
            .take_all()
        )
    speed = pl.len() / (pl.col("ended").max() - pl.col("started").min())
    return pl.DataFrame(rows).group_by("actor").agg(speed=speed)["speed"].mean() * cores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--pages", type=int, default=100)
    parser.add_argument("--cores", type=int, default=joblib.cpu_count())
    arguments = parser.parse_args()
    found = [
        p for p in arguments.folder.rglob("*") if p.suffix.lower() in (".png", ".jpg", ".jpeg")
    ]
    # The pipeline would skip a duplicate that the recipe has to read.
    images = list({joblib.hash(path.read_bytes()): path for path in sorted(found)}.values())
    images = images[:: max(1, len(images) // arguments.pages)][: arguments.pages]
    if not images:
        parser.error(f"{arguments.folder} holds no PNG or JPEG file")
    cores = arguments.cores

    local, local_fixed = through_every_stage("local", images, cores)
    on_ray, ray_fixed = through_every_stage("ray", images, cores)
    recipe = recipe_pages_a_second(images, cores)

    print(f"\n{len(images)} pages on {cores} cores, start-up left out:")
    print(f"  Ray Data + pytesseract + spaCy: {recipe:.2f} pages a second")
    for name, cost, fixed in (("local", local, local_fixed), ("Ray", on_ray, ray_fixed)):
        print(f"  {name} runner, every stage: {1 / cost.seconds:.2f} pages a second")
        print(f"    left out, besides starting the workers: {fixed:.1f} s for a run of one page")
        print(f"    the driver's CPU time: {cost.driver_seconds * 1000:.1f} ms a page")
        print(f"    the driver's growth: {cost.driver_bytes / 1000:.0f} kB a page")
    print(f"  Ray runner / local runner: {local.seconds / on_ray.seconds:.2f}")
    print(f"  Ray runner / recipe: {1 / on_ray.seconds / recipe:.2f}")


if __name__ == "__main__":
    main()
