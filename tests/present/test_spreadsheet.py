import io

from openpyxl import load_workbook

from tutor.present.spreadsheet import to_csv, to_xlsx

ROWS = [["name", "share", "points"], ["=1+1", "9/17", -40], ["\u2068رضا\u2069", None, 10**20]]


def test_a_workbook_keeps_text_as_text_and_numbers_as_numbers():
    book = load_workbook(io.BytesIO(to_xlsx({"a/b: [c]": ROWS}, right_to_left=True)))
    sheet = book["a b   c "]
    assert sheet.sheet_view.rightToLeft
    assert list(sheet.values)[1:] == [("=1+1", "9/17", -40), ("رضا", None, str(10**20))]
    assert [cell.data_type for cell in sheet[2]] == ["s", "s", "n"]


def test_a_csv_disarms_formulas():
    assert to_csv(ROWS[1:2]) == "\ufeff'=1+1,9/17,-40\r\n"


def test_long_headings_wrap_so_that_a_sheet_prints_on_one_page():
    rows = [["Tricks of Mohammad Reza Hosseinzadeh"] * 13, [6] * 13]
    sheet = load_workbook(io.BytesIO(to_xlsx({"a": rows}, right_to_left=False))).active
    assert sheet.column_dimensions["A"].width < 16
    assert sheet.row_dimensions[1].height >= 3 * 15
    assert sheet.sheet_properties.pageSetUpPr.fitToPage


def test_long_text_is_shown_whole_and_a_minus_sign_stays_before_its_number():
    rows = [["سؤال", "جواب"], ["امتیازش چند می‌شود؟ " * 6, "−۳۶"]]
    sheet = load_workbook(io.BytesIO(to_xlsx({"a": rows}, right_to_left=True))).active
    assert sheet["A2"].alignment.wrap_text and sheet.row_dimensions[2].height >= 3 * 15
    assert [cell.alignment.readingOrder for cell in sheet[2]] == [2, 1]
    assert sheet.freeze_panes == "B2"
