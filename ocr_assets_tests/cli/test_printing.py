import duckdb

from ocr_assets.cli.printing import PRINTERS


def test_a_csv_header_is_no_formula(capsys):
    PRINTERS["csv"](duckdb.connect(), """select '=1' as "=2+2" """)
    assert capsys.readouterr().out == "'=2+2\n'=1\n"
