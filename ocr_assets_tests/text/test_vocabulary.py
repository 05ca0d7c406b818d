from importlib.resources import files

import yaml


def test_no_list_hides_another_of_its_name():
    for path in files("ocr_assets.text").joinpath("words").iterdir():
        names = [name.value for name, _ in yaml.compose(path.read_text("utf-8")).value]
        assert len(names) == len(set(names)), path.name
