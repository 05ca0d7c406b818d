import pytest
from hypothesis import given
from hypothesis import strategies as st

from ocr_assets_tests.stages.fields.support import table_rows, values_of

TIME_SHEET = """
name: time_sheet
fields: {total_hours: number, week_ending: date}
tables:
  shifts:
    columns: {day: date, project: text, task: text, hours: number}
    checks: sum(hours) = total_hours
"""
LAB = """
name: lab_report
tables:
  results:
    columns:
      test: text
      result: text
      unit: {type: text, keywords: units}
      range: {type: text, keywords: reference}
"""


def cells(text, label, *columns, **options):
    rows = table_rows(text, label, **options)
    return [tuple(row[name] and str(row[name]) for name in columns) for row in rows]


def transactions(text, *columns, **options):
    return cells(text, "bank_statement", *(columns or ("date", "description", "amount")), **options)


def test_a_time_sheet_in_another_order_and_over_a_page_without_headings():
    text = """
Weekly time sheet                       Week ending 05/01/2025

Date          Hours   Task                     Project
Mon 30 Dec    7.5     Survey of the north      Harbour
                      pier and its steps
              0:30    Total station repair     Office
Tue 31 Dec    8       Drawings                 Harbour
Wed 1 Jan             Holiday
Subtotal      16
\f
Weekly time sheet                       Page 2

Thu 2 Jan     4 h     Meeting                  Mill
Total hours   20

Signed        J. Okafor
"""
    assert cells(text, "time_sheet", "day", "project", "task", "hours", classes=TIME_SHEET) == [
        ("2024-12-30", "Harbour", "Survey of the north pier and its steps", "7.5"),
        ("2024-12-30", "Office", "Total station repair", "0.5"),
        ("2024-12-31", "Harbour", "Drawings", "8"),
        ("2025-01-01", None, "Holiday", None),
        ("2025-01-02", "Mill", "Meeting", "4"),
    ]


@pytest.mark.parametrize(
    "headings",
    ["Ref.      Fitted          Used    Sum", "Code      Details         Qty     Amount"],
)
@pytest.mark.parametrize("total", ["", "Total parts: 60.00\n"])
def test_codes_keep_their_column_and_labels_under_the_table_are_no_row(headings, total):
    classes = """
name: visit
tables:
  fitted:
    columns: {part_no: identifier, description: text, quantity: number, amount: amount}
"""
    text = f"""
{headings}
P-980     Drive belt      1       10.00
P-844     Door seal       2       20.00
P-603     Oil filter      3       30.00
{total}Signed:   Omar Haddad
Contact:  Ana Ruiz
"""
    assert cells(text, "visit", "part_no", "description", "amount", classes=classes) == [
        ("P-980", "Drive belt", "10.00"),
        ("P-844", "Door seal", "20.00"),
        ("P-603", "Oil filter", "30.00"),
    ]


def test_lab_results_without_a_typed_column():
    text = """
Patient: Ada Byrne          Collected: 12 March 2024

Test                  Result     Flag   Units     Reference
                                                  interval
HAEMATOLOGY
Haemoglobin           13.8              g/dL      12.0 - 15.5
Mean corpuscular      101        H      fL        80 - 100
volume
CHEMISTRY
Total cholesterol     5.2               mmol/L    < 5.5
Total protein         71                g/L       60 - 80
Ketones               Negative

Results relate only to the sample as it was received by the laboratory.
Authorised by         Dr Lind
"""
    assert cells(text, "lab_report", "test", "result", "unit", "range", classes=LAB) == [
        ("Haemoglobin", "13.8", "g/dL", "12.0 - 15.5"),
        ("Mean corpuscular volume", "101", "fL", "80 - 100"),
        ("Total cholesterol", "5.2", "mmol/L", "< 5.5"),
        ("Total protein", "71", "g/L", "60 - 80"),
        ("Ketones", "Negative", None, None),
    ]


def test_a_document_without_the_table_has_no_rows():
    text = "Dear Ms Byrne,\nthe result of your test is ready.\nDate   12/03/2024   Fee   20.00"
    assert table_rows(text, "lab_report", classes=LAB) == []
    assert table_rows(text, "bank_statement") == []


def test_figures_far_right_of_their_headings_and_without_cents():
    text = """
Date         Description      Credit         Debit          Balance
2022
Previous Balance                                                 11,000
2022-12-24   Card bill                              1,000        10,000
             Water                                     40         9,960
2023
2023-01-15   Deposit                    40                       10,000
Total Ending Balance                                             10,000
"""
    assert transactions(text) == [
        ("2022-12-24", "Card bill", "-1000.00"),
        ("2022-12-24", "Water", "-40.00"),
        ("2023-01-15", "Deposit", "40.00"),
    ]


def test_a_table_in_an_unknown_language_is_read_by_its_content():
    text = """
Wyciąg 01.03.2024 - 31.03.2024

Dzień     Tytuł             Obciążenia    Uznania    Stan
02.03     Czynsz                900,00              100,00
05.03     Wynagrodzenie                  2500,00   2600,00
09.03     Sklep                  35,10             2564,90
11.03     Apteka                 14,90             2550,00
"""
    assert transactions(text, "date", "amount", "balance") == [
        ("2024-03-02", "-900.00", "100.00"),
        ("2024-03-05", "2500.00", "2600.00"),
        ("2024-03-09", "-35.10", "2564.90"),
        ("2024-03-11", "-14.90", "2550.00"),
    ]


def test_sections_with_checks_side_by_side_and_tables_that_are_not_transactions():
    text = """
For 12/16/2023 to 01/15/2024
Account summary
Description                       Amount
Beginning balance               1,000.00
Deposits                          500.00
Checks                            130.00
Ending balance                  1,370.00

Deposits
Date     Description              Amount
12/18    Payroll                  500.00

Checks paid
Check no.    Date     Amount     Check no.    Date     Amount
1041         12/20     10.00     1043         01/08    100.00
1042         01/02     20.00

Daily balance
Date     Balance      Date     Balance
12/18    1,500.00     01/02    1,470.00

Pending transactions
Date     Description              Amount
01/15    Coffee                     4.00
"""
    assert transactions(text) == [
        ("2023-12-18", "Payroll", "500.00"),
        ("2023-12-20", "1041", "-10.00"),
        ("2024-01-02", "1042", "-20.00"),
        ("2024-01-08", "1043", "-100.00"),
    ]


def test_a_cards_amounts_add_to_what_is_owed():
    text = """
Closing date 20 March 2024
Previous balance      200.00
New balance            57.50

Date      Details                   Amount
02 Mar    Payment received       200.00 CR
04 Mar    Corner Books               45.00
09 Mar    TOTAL                      12.50
11 Mar    Hotel                      30.00
12 Mar    Hotel refund            30.00 CR
"""
    amounts = ["-200.00", "45.00", "12.50", "30.00", "-30.00"]
    assert transactions(text, "amount") == [(amount,) for amount in amounts]


def test_a_year_on_the_second_line_and_text_that_goes_on_after_the_page_break():
    text = """
Buchung   Valuta   Vorgang                    Soll       Haben
30.12.    30.12.   Lastschrift             - 12,00
2023      2023     Stadtwerke
02.01.    29.12.   Gutschrift                         + 800,00
2024      2023     Lohn
\f
Buchung   Valuta   Vorgang                    Soll       Haben
                   Dezember
03.01.    03.01.   Miete                  - 500,00
2024      2024
"""
    assert transactions(text) == [
        ("2023-12-30", "Lastschrift Stadtwerke", "-12.00"),
        ("2024-01-02", "Gutschrift Lohn Dezember", "800.00"),
        ("2024-01-03", "Miete", "-500.00"),
    ]


def test_a_column_with_an_unknown_heading_takes_turns_with_the_credits():
    text = """
Date          Details     Gone      Credits     Balance
mar. 2 janv.  Loyer      20,00            -       80,00
mer. 3 janv.  Paie           -        50,00      130,00
Relevé du 01/01/2024 au 31/01/2024
"""
    assert transactions(text, language="fr") == [
        ("2024-01-02", "Loyer", "-20.00"),
        ("2024-01-03", "Paie", "50.00"),
    ]


def test_balances_whose_minus_is_lost_or_is_a_code_get_it_from_the_amounts():
    text = """
Date         Description         Debits     Credits    Balance
31Jul2018    Balance Forward                            90.00 -
01Aug2018    Cheque               20.00                110.00 EX
01Aug2018    Deposit                          50.00     60.00
02Aug2018    Cheque                5.00                 65.00 -
"""
    assert transactions(text, "amount", "balance") == [
        ("-20.00", "-110.00"),
        ("50.00", "-60.00"),
        ("-5.00", "-65.00"),
    ]


UNSIGNED = """
Period 1 - 31 March 2024
Opening balance     100.00

Date     Description     Amount     Balance
02/03    Rent             60.00       40.00
05/03    Wages           {wages}      {balance}
09/03    Shop             15.00      525.00
11/03    Refund            5.00      530.00
"""


@pytest.mark.parametrize(
    ("wages", "balance", "confidence", "expected"),
    [
        ("500.00", "540.00", 1.0, ("500.00", "540.00")),
        ("800.00", "540.00", 0.9, ("500.00", "540.00")),
        ("5#0.0?", "540.00", 0.9, ("500.00", "540.00")),
        # What is clearly printed stays, so that the check fails.
        ("800.00", "540.00", 1.0, ("800.00", "540.00")),
    ],
)
def test_the_running_balance_settles_signs_and_doubtful_digits(
    wages, balance, confidence, expected
):
    text = UNSIGNED.format(wages=wages, balance=balance)
    assert transactions(text, "amount", "balance", confidence=confidence) == [
        ("-60.00", "40.00"),
        expected,
        ("-15.00", "525.00"),
        ("5.00", "530.00"),
    ]


def test_a_misread_balance_is_mended_from_the_rows_around_it():
    text = UNSIGNED.format(wages="500.00", balance="340.00").replace(" 15.00", "-15.00")
    assert transactions(text, "balance", confidence=0.9)[1] == ("540.00",)


def test_the_fields_of_a_statement():
    text = """
Relevé du 16 déc. au 15 janvier 2024
IBAN FR14 2004 1010 0505 0001 3M02 606

Date     Libellé                        Débit      Crédit
         Solde au 15.12.2023            20,00
18.12    Virement                                1 050,00
         Solde au 15.01.2024                     1 030,00
"""
    assert values_of(text, "bank_statement", "fr") == {
        "account": "FR1420041010050500013M02606",
        "period_start": "2023-12-16",
        "period_end": "2024-01-15",
        "opening_balance": "-20.00",
        "closing_balance": "1030.00",
    }
    assert transactions(text, language="fr") == [("2023-12-18", "Virement", "1050.00")]


def test_a_column_that_is_added_to_an_invoices_items_is_found_by_its_heading():
    text = """
SKU       Description      Qty    Price    Amount
AB-12     Oak shelf          2    10.00     20.00
CD-7      Brass hook         1     5.00      5.00
Total                                       25.00
"""
    mine = "name: invoice\ntables: {line_items: {columns: {sku: identifier}}}"
    assert cells(text, "invoice", "sku", "description", "quantity", classes=mine) == [
        ("AB-12", "Oak shelf", "2"),
        ("CD-7", "Brass hook", "1"),
    ]


PACKING = """
name: packing_list
tables:
  packed:
    columns: {sku: identifier, description: text, quantity: number}
"""


def test_usual_headings_need_no_keywords_and_titles_and_unnamed_sums_are_no_rows():
    text = """
Item        Goods              Origin Qty
No.
HB-         Hex bolt, zinc     SE      12
4471        plated
Carton number 2 (40 x 30 cm)
220915      Washer             SE      40
220916      Gasket             DE       3
            Packed in all              55
"""
    assert cells(text, "packing_list", "sku", "description", "quantity", classes=PACKING) == [
        ("HB-4471", "Hex bolt, zinc plated", "12"),
        ("220915", "Washer", "40"),
        ("220916", "Gasket", "3"),
    ]


def test_headings_a_space_apart_and_a_serial_number_that_is_no_debit():
    text = """
S No.  Date        Narration    Withdrawal Amt. Deposit Amt. Closing Balance
1      14/12/2023  Groceries          13,258.31         0.00     2,36,741.69
2      15/12/2023  Rent                  741.69         0.00     2,36,000.00
3      16/12/2023  Interest                0.00        25.50     2,36,025.50
"""
    assert transactions(text, "description", "amount", "balance") == [
        ("Groceries", "-13258.31", "236741.69"),
        ("Rent", "-741.69", "236000.00"),
        ("Interest", "25.50", "236025.50"),
    ]


@pytest.mark.parametrize("printed", ["45.00", "46.00"])
def test_a_mark_under_its_number_and_a_card_whose_check_just_fails(printed):
    text = f"""
Closing date 20 March 2024
Previous balance      200.00
New balance            45.00

Date      Details                Amount
02 Mar    Payment received       200.00
                                     CR
04 Mar    Corner Books            {printed}
"""
    assert transactions(text, "amount") == [("-200.00",), (printed,)]


def test_titles_with_their_sums_are_no_rows_and_among_pluses_a_minus_may_be_lost():
    text = """
Date                  Libellé                    Montant
                      VIREMENTS                  + 60,33
14/12/2023            Salaire                    + 10,11
15/12/2023            Caisse                     + 20,11
16/12/2023            Remise                     + 30,11
                      CARTE                       - 6,06
17/12/2023            Boulangerie                 - 1,01
Valeur: 18/12/2023    Martin
18/12/2023            Pharmacie                     2,02
19/12/2023            Librairie                   - 3,03
"""
    assert transactions(text, "description", "amount", language="fr")[2:] == [
        ("Remise", "30.11"),
        ("Boulangerie Martin", "-1.01"),
        ("Pharmacie", "-2.02"),
        ("Librairie", "-3.03"),
    ]


@pytest.mark.parametrize(
    ("head", "expected"),
    [
        (
            "Beginning    Other      Ending\nbalance      credits    balance\n"
            "£100.00      £0.00      £90.00",
            {"opening_balance": "100.00", "closing_balance": "90.00", "currency": "GBP"},
        ),
        (
            "From 1 March 2024 to 31 March 2024\nBalance as on 1 March 2024     $100.00",
            {"opening_balance": "100.00", "closing_balance": None, "currency": "USD"},
        ),
        (
            "Balance on 29 February 2024    100.00\nBalance on 31 March 2024        90.00",
            {"opening_balance": "100.00", "closing_balance": "90.00", "period_end": "2024-03-31"},
        ),
    ],
)
def test_balances_are_told_by_their_labels_and_dates_and_give_the_currency(head, expected):
    text = f"""{head}

Date      Details                  Amount    Closing Balance
02 Mar    Music EUR 5.50            -5.00              95.00
04 Mar    Music EUR 5.50            -5.00              90.00
"""
    found = values_of(text, "bank_statement")
    assert {name: found.get(name) for name in expected} == expected


def test_two_tables_side_by_side_each_have_their_own_amounts():
    text = """
Earnings          Hours    Amount        Deductions        Amount
Basic pay           160  2,400.00        Income tax        310.00
Overtime              6    135.00        Pension           120.00
Bonus                      100.00
Total                    2,635.00        Total deductions  430.00
"""
    mine = """
name: payslip
tables:
  earnings: {columns: {label: {type: text, keywords: earnings}, amount: amount}}
  deductions: {columns: {label: {type: text, keywords: deductions}, amount: amount}}
"""
    assert cells(text, "payslip", "table_name", "label", "amount", classes=mine) == [
        ("earnings", "Basic pay", "2400.00"),
        ("earnings", "Overtime", "135.00"),
        ("earnings", "Bonus", "100.00"),
        ("deductions", "Income tax", "310.00"),
        ("deductions", "Pension", "120.00"),
    ]


def test_the_balance_that_a_table_starts_with_is_no_row():
    text = """
No.   Due           Principal      Balance
0                                10,000.00
1     01/02/2024       810.66     9,189.34
2     01/03/2024       814.71     8,374.63
"""
    mine = """
name: loan
tables:
  instalments:
    columns: {due: date, principal: amount, balance: amount}
    checks: previous(balance) - principal = balance
"""
    assert cells(text, "loan", "balance", classes=mine) == [("9189.34",), ("8374.63",)]


def test_a_heading_that_misleads_and_unnamed_sums_of_debits_and_credits():
    text = """
Datum        Wir haben für Sie gebucht      Belastung    Gutschrift
02.03.2024   Miete                             900,00
03.03.2024   Bäckerei                            4,10
05.03.2024   Lohn                                          2.500,00
09.03.2024   Apotheke                           14,20
11.03.2024   Tankstelle                         50,00
             Monatsumsatzsummen                968,30      2.500,00
"""
    assert transactions(text, "description", "amount", language="de")[2:] == [
        ("Lohn", "2500.00"),
        ("Apotheke", "-14.20"),
        ("Tankstelle", "-50.00"),
    ]


def test_two_amounts_that_take_turns_get_their_signs_from_the_balance():
    text = """
Date         Description    Amount gained    Amount lost    Balance
02/03/2024   Wages                 500.00                    600.00
03/03/2024   Refund                  5.00                    605.00
14/03/2024   Rent                                 400.00     205.00
"""
    assert transactions(text, "amount") == [("500.00",), ("5.00",), ("-400.00",)]


PIECES = (
    "Date|Description|Amount|Debit|Balance|Total|Opening balance|1,50|-3.00|12/03|3 May|CR|2024|-"
)


@given(st.lists(st.sampled_from([*PIECES.split("|"), " ", "  ", "\n", "9" * 30]), max_size=60))
def test_any_text_under_the_headings_gives_rows_with_boxes(pieces):
    text = "Date    Description    Amount    Balance\n" + " ".join(pieces)
    for row in table_rows(text, "bank_statement"):
        assert 0 <= row["y0"] <= row["y1"] <= 1


def test_a_long_table_keeps_the_headings_of_its_first_page(short_sections):
    cover = ["Weekly time sheets of the harbour office\nKept by J. Okafor"] * 4
    pages = [
        f"2025-01-{day:02}    7.5     Survey       Harbour\n"
        f"2025-01-{day:02}    {day:<4}    Drawings     Mill"
        for day in range(1, 13)
    ]
    pages[0] = "Date          Hours   Task         Project\n" + pages[0]
    text = "\f".join(cover + pages)
    assert cells(text, "time_sheet", "hours", "project", classes=TIME_SHEET) == [
        row for day in range(1, 13) for row in (("7.5", "Harbour"), (str(day), "Mill"))
    ]


def test_balances_are_found_beside_a_table_that_has_no_check():
    classes = """
name: ledger
fields: {opening_balance: amount, closing_balance: amount}
tables: {entries: {columns: {date: date, amount: amount}}}
"""
    text = "Opening balance    20.00\nClosing balance    25.50"
    found = values_of(text, "ledger", classes=classes)
    assert found == {"opening_balance": "20.00", "closing_balance": "25.50"}
