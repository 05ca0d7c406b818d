from ocr_assets.tools.spelling import find_file, spelt_as


def test_a_name_takes_the_known_spelling():
    known = ["Büro Post", "bill", "Bill"]
    assert spelt_as(" bu\u0308ro  POST", known) == "Büro Post"
    assert spelt_as("Bill", known) == "Bill"
    assert spelt_as("New  one ", known) == "New one"


def test_paths_may_be_written_on_another_system(tmp_path):
    (tmp_path / "a").mkdir()
    (tmp_path / "a/e\u0301.txt").touch()
    assert find_file("a\\é.txt", [tmp_path]).samefile(tmp_path / "a/e\u0301.txt")
    assert find_file("x" * 5000, [tmp_path]) is None


def test_an_underscore_is_a_space():
    assert spelt_as("Bank statement", ["bank_statement"]) == "bank_statement"
    assert spelt_as("service_report", ["Service Report"]) == "Service Report"
