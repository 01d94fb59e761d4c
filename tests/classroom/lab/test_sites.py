"""However a course site packs a class, each student has exactly one row, for their own work."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack_web.classroom.lab.download import File
from blackjack_web.classroom.lab.sites import blackboard_title, read_name, time_of
from blackjack_web.classroom.referee import scratch_folder

from .downloads import LAYOUTS, Student, download
from .handins import PLAIN, changed, copies_in, marks, under, write, zipped

TYPO = changed("card.py", "self.rank == other.rank", "self.rank = other.rank")
MENDED = {"card.py": PLAIN["card.py"]}

# Each student, and the grade that they should get.
CLASS = [
    (Student("Ana", "Ash", 101, [{"lab.zip": zipped(under("lab", TYPO))}]), 75),
    (Student("Ana", "Ash", 102, [TYPO, {}, MENDED], late=True), 100),
    (Student("Zoë", "de la Cruz", 103, [{"lab3.ipynb": "{}"}]), None),
    (Student("Dee", "Dunn", 104, [{}]), None),
]


def test_each_sites_download_gives_each_student_their_grade(tmp_path):
    """One run marks them all. The ids differ between layouts, since a site's are its own."""
    wanted = {}
    for number, layout in enumerate(["canvas", "brightspace", "moodle", "blackboard"]):
        students = [one._replace(number=one.number + 100 * number) for one, _ in CLASS]
        files, names = download(layout, students)
        write(tmp_path, {f"{layout}.zip": zipped(files)})
        for name, (one, grade) in zip(names, CLASS, strict=True):
            wanted[name] = grade, one.late if layout == "canvas" else None
    rows = marks(*tmp_path.iterdir()).values()
    assert len(rows) == 4 * len(CLASS)
    assert {(row["student"], row["id"]): (row["grade"], row["late"]) for row in rows} == wanted
    assert sum("lab3.ipynb" in (row["error"] or "") for row in rows) == 4


def uploads_of(files, packing):
    if packing == "loose":
        return files
    return {"lab.zip": zipped(under("my lab", files) if packing == "zipped folder" else files)}


@st.composite
def classes(draw):
    """Give students, each with the files that their hand-in amounts to, if it has any."""
    students = []
    for number in range(101, 101 + draw(st.integers(2, 5))):
        own = dict.fromkeys(PLAIN, f"# {number}")
        packing = draw(st.sampled_from(["loose", "zip", "zipped folder"]))
        attempts, files = [uploads_of(own, packing)], own
        if draw(st.booleans()):
            attempts = [*attempts, {}, {"card.py": "# mended"}]
            files = own | {"card.py": "# mended"}
        if nothing := draw(st.sampled_from([None, None, None, [{}], [{"essay.pdf": ""}]])):
            attempts, files = nothing, None
        first = draw(st.sampled_from(["Ana", "Ben", "Zoë", "Mary-Ann", "雷"]))
        last = draw(st.sampled_from(["Ash", "de la Cruz", "Li"]))
        students.append((Student(first, last, number, attempts, draw(st.booleans())), files))
    return students


@pytest.mark.parametrize("layout", LAYOUTS)
@settings(max_examples=12)
@given(students=classes(), wrapper=st.sampled_from(["", "download/"]), is_zipped=st.booleans())
def test_each_student_has_one_row_with_just_their_own_files(layout, students, wrapper, is_zipped):
    """The checks see nothing but those files, so the mark is the one that they would get alone."""
    files, names = download(layout, [one for one, _ in students])
    files = {wrapper + name: content for name, content in files.items()}
    with scratch_folder() as scratch:
        copies = copies_in(
            write(scratch / "all", {"all.zip": zipped(files)} if is_zipped else files)
        )
    assert len(copies) == len(students)
    found = {
        (one.student, one.id): copy if isinstance(copy, dict) else None for one, copy in copies
    }
    assert found == dict(zip(names, (files for _, files in students), strict=True))


@pytest.mark.parametrize(
    ("name", "student", "id", "file"),
    [
        ("birchben_LATE_102_9007_card-1.py", "birchben", "102", "card-1.py"),
        ("ashana_101_9001_lab_3_2_final.zip", "ashana", "101", "lab_3_2_final.zip"),
        ("LATE_anon_k3F9x_9001_card.py", "anon_k3F9x", "k3F9x", "card.py"),
        ("101-77 - Ana Ash - Jan 9, 2027 915 PM - a - b.zip", "Ana Ash", "101", "a - b.zip"),
        ("101-77 - Ana Ash- 9 January, 2027 2115", "Ana Ash", "101", None),
        ("Ana Ash_101_assignsubmission_file_", "Ana Ash", "101", None),
        ("Lab 3_aash_attempt_2027-01-09-21-15-00_card_pile.py", "aash", "aash", "card_pile.py"),
    ],
)
def test_a_name_is_read(name, student, id, file):
    upload = read_name(name, blackboard_title([File(name)]))
    assert (upload.student, upload.id, upload.file) == (student, id, file)


@pytest.mark.parametrize(
    ("first_line", "ids"),
    [
        ("Name: Ana (Annie) Ash (s_101)", ["s_101", "s_102"]),
        ("\ufeffNombre: Zoë Li (s_101) ", ["s_101", "s_102"]),
        ("Name: Ana Ash (101)", ["101", "102"]),
        ("Name: Anonymous (1)", ["101", "102"]),
    ],
)
def test_a_receipt_tells_where_blackboards_title_ends(tmp_path, first_line, ids):
    attempt = "attempt_2027-01-09-21-15-00"
    receipt = {f"Lab_3_s_101_{attempt}.txt": f"{first_line}\r\nComments: mine (3_s_101)\r\n"}
    write(tmp_path, receipt | {f"Lab_3_s_102_{attempt}_card.py": ""})
    assert [handin.id for handin, _ in copies_in(tmp_path)] == ids


def test_a_quarter_past_one_is_not_five_past_eleven():
    assert f"{time_of('Jan 9, 2027 115 PM'):%H:%M}" == "13:15"


@pytest.mark.parametrize(
    ("later", "error"),
    [
        ("Jan 10, 2027 915 AM - lab.rar", "lab.rar is damaged, or is not a zip."),
        ("10 janv. 2027 09h15 - card.py", "It cannot be told which attempt is the latest"),
    ],
)
def test_an_earlier_attempt_is_never_marked_in_place_of_the_latest(tmp_path, later, error):
    start = "101-77 - Ana Ash - "
    write(tmp_path, {f"{start}Jan 9, 2027 915 PM - lab.zip": zipped(PLAIN), start + later: ""})
    ((_, copy),) = copies_in(tmp_path)
    assert error in copy
