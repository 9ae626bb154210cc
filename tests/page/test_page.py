"""The page of `analyze --format=html`, in headless Chromium."""

import json
import shutil

import pytest
from browser import Browser

# One wave takes 84 cycles. Its read issues at 0, and its wait stalls from 4 to 48.
SUM = """\
  .file 1 "sum.py"
sum:
  .loc 1 2
  ds_read_b32 v1, v0
  .loc 1 3
  s_waitcnt lgkmcnt(0)
  v_add_f32 v2, v2, v1
  .loc 1 1
  s_sub_u32 s0, s0, 1
  s_cbranch_scc0 sum
  s_endpgm
"""
SOURCE = "for index in range(count):\n    value = load(index)\n    total += value\n"
# The timeline ends 32 cycles after the last issue, which is the second trip's branch.
SHOWN_CYCLES = 84 + 64 + 32
ROWS = ["Scalar", "VALU", "LDS", "Wave 0"]
WAIT = "s_waitcnt lgkmcnt(0)"


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        pytest.skip("chromium is not installed")
    opened = Browser(program, tmp_path_factory.mktemp("profile"))
    yield opened
    opened.close()


@pytest.fixture
def show(browser, build, output_of, tmp_path):
    """Opens the page for these inputs. It must raise no error, and load nothing else."""
    page = tmp_path / "page.html"
    (tmp_path / "sum.py").write_text(SOURCE)

    def show(inputs, *flags):
        for name, text in inputs.items():
            (tmp_path / name).write_text(text)
        command = [build / "wavehone", "analyze", *inputs, "--mcpu=gfx942", *flags]
        output_of(*command, "--format=html", "-o", page, cwd=tmp_path)
        browser.open(page)
        return json.loads(output_of(*command, "--format=json", cwd=tmp_path))

    yield show
    assert browser.reported("Runtime.exceptionThrown") == []
    assert browser.reported("Log.entryAdded") == []
    requests = browser.reported("Network.requestWillBeSent")
    assert [each["request"]["url"] for each in requests] == [page.as_uri()]


def point_at(browser, row, time):
    box = browser.box(".timeline canvas")
    return box["x"] + box["width"] * time / SHOWN_CYCLES, box["y"] + 22 * (ROWS.index(row) + 1.5)


def colours_in(browser, selector):
    """The opaque colours of a canvas."""
    return browser.evaluate(f"""{{
      const canvas = document.querySelector("{selector}");
      const {{ data }} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const opaque = new Set(new Uint32Array(data.buffer).filter((pixel) => pixel >>> 24 === 255));
      const hex = (pixel, shift) => ((pixel >> shift) & 255).toString(16).padStart(2, "0");
      [...opaque].map((pixel) => `#${{hex(pixel, 0)}}${{hex(pixel, 8)}}${{hex(pixel, 16)}}`);
    }}""")


def colour_of(browser, key):
    return browser.evaluate(f"getComputedStyle(document.body).getPropertyValue('--{key}')")


def test_it_draws_the_loop(browser, show):
    show({"sum.s": SUM}, "--waves=1")
    assert browser.texts(".figure b") == ["84", "8", "40", "1", "5"]
    assert browser.texts(".verdict")[0].startswith("Bound by waiting for LDS accesses")
    assert browser.texts(".timeline .rows div") == ROWS
    assert browser.texts(".source td.code") == [line.strip() for line in SOURCE.splitlines()]
    drawn = colours_in(browser, ".timeline canvas")
    assert all(colour_of(browser, key) in drawn for key in ("valu", "lds", "lds_wait"))
    assert colour_of(browser, "matrix") not in drawn
    drawn = colours_in(browser, ".pressure")
    assert colour_of(browser, "vgprs") in drawn and colour_of(browser, "agprs") not in drawn
    assert "VGPRs, at most 3" in browser.texts(".legend span")


def test_the_timeline_selects_an_instruction_and_its_line(browser, show):
    show({"sum.s": SUM}, "--waves=1")
    stall = point_at(browser, "Wave 0", 30)
    browser.mouse("Moved", *stall)
    assert browser.texts("#tooltip *") == [
        WAIT,
        "Wave 0, 44 cycles from 4, waiting for LDS accesses",
        "sum.py:3",
    ]
    browser.click_at(*stall)
    assert browser.texts(".listing .selected .code") == [WAIT]
    assert browser.texts(".listing .awaited .code") == ["ds_read_b32 v1, v0"]
    assert browser.texts(".source .selected .code") == ["total += value"]
    browser.click_at(*point_at(browser, "LDS", 84 + 4))
    assert browser.texts(".source .selected .code") == ["value = load(index)"]
    browser.click_at(*point_at(browser, "LDS", 40))
    assert browser.texts(".listing .selected, .source .selected") == []


def test_time_at_a_barrier_belongs_to_the_barrier(browser, show):
    show({"sum.s": SUM.replace(WAIT, "s_barrier")}, "--waves=1")
    browser.click_at(*point_at(browser, "Wave 0", 24))
    assert browser.texts(".listing .selected .code") == ["s_barrier"]


def test_the_other_views_select_too(browser, show):
    show({"sum.s": SUM}, "--waves=1")
    browser.click(".source tbody tr:nth-child(3)")
    assert browser.texts(".listing .selected .code") == [WAIT, "v_add_f32_e32 v2, v2, v1"]
    drawn = colours_in(browser, ".timeline canvas")
    assert colour_of(browser, "valu") in drawn and colour_of(browser, "lds") not in drawn
    assert colour_of(browser, "mark") in colours_in(browser, ".pressure")

    browser.click(".listing tbody tr")
    browser.press("ArrowDown")
    assert browser.texts(".listing .selected .code") == [WAIT]
    box = browser.box(".pressure")
    browser.click_at(box["right"] - 5, box["y"] + 20)
    assert browser.texts(".listing .selected .code") == ["s_cbranch_scc0 sum"]


def test_the_timeline_zooms_and_pans(browser, show):
    show({"sum.s": SUM}, "--waves=1")
    browser.click("[aria-label='Zoom in']")  # it now shows 45 to 135
    left, right = (point_at(browser, "Wave 0", time) for time in (18, 108))
    browser.click_at(*left)  # 45 + 9
    assert browser.texts(".listing .selected .code") == ["v_add_f32_e32 v2, v2, v1"]
    browser.mouse("Pressed", *left)
    browser.mouse("Moved", *right)
    browser.mouse("Released", *right)
    browser.click_at(*left)  # 0 + 9
    assert browser.texts(".listing .selected .code") == [WAIT]


def test_two_inputs_stand_side_by_side(browser, show):
    early = SUM.replace("  s_sub_u32 s0, s0, 1\n", "").replace(
        "v1, v0", "v1, v0\ns_sub_u32 s0, s0, 1"
    )
    show({"sum.s": SUM, "early.s": early}, "--waves=1")
    assert browser.texts(".role") == ["Before", "After"]
    assert {"84 → 76", "1.10×"} <= set(browser.texts(".overview td"))
    before, after = (browser.box(f".summary:nth-child({side})") for side in (1, 2))
    assert before["y"] == after["y"] and before["right"] < after["x"]
    browser.click(".source tbody tr:nth-child(3)")
    assert browser.texts(".source .selected .code") == 2 * ["total += value"]


def test_a_real_kernel_has_a_row_for_each_wave(browser, show, root):
    report = show({"attention.s": (root / "examples/attention.s").read_text()})
    (loop,) = report["functions"][0]["loops"]
    assert browser.texts(".figure b")[0] == f"{loop['cycles_per_trip']:,}"
    assert browser.texts(".listing td.code") == [each["text"] for each in loop["listing"]]
    units = ["Scalar", "VALU", "Matrix", "LDS", "VMEM"]
    assert browser.texts(".timeline .rows div") == [*units, "Wave 0", "Wave 1"]


def test_the_overview_chooses_among_functions(browser, show):
    functions = {"flat": "s_endpgm", "quick": "s_branch quick", "slow": "s_nop 9\ns_branch slow"}
    text = "".join(f".type {name},@function\n{name}: {code}\n" for name, code in functions.items())
    show({"three.s": text})
    assert browser.texts(".name") == ["slow"]
    browser.click(".overview tbody tr:nth-child(2)")
    assert (browser.texts(".name"), browser.texts(".listing td.code")) == (
        ["quick"],
        ["s_branch quick"],
    )
    browser.click(".overview tbody tr")
    assert (browser.texts(".verdict"), browser.texts("canvas")) == (["No loops."], [])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (".data\n.long 0\n", "The input has no code."),
        (
            "---\nname: k\nbody: |\n  bb.0:\n    successors: %bb.0\n"
            "    %0:vgpr_32 = V_MOV_B32_e32 0, implicit $exec\n    S_BRANCH %bb.0\n...\n",
            "The operands do not name physical registers.",
        ),
    ],
)
def test_it_says_what_is_missing(browser, show, text, message):
    show({"input": text})
    assert message in browser.texts("p")


def test_names_stay_text(browser, show, tmp_path):
    markup = "</script><!--<img src=x>{style}&amp;"
    (tmp_path / "<b>.py").write_text(f"{markup}\n" * 3)
    text = SUM.replace("sum.py", "<b>.py").replace(
        "sum:", f'.type "{markup}",@function\n"{markup}":\n.Lsum:'
    )
    show({"<i>.s": text.replace("scc0 sum", "scc0 .Lsum")})
    assert browser.texts(".name") == [markup]
    assert browser.texts("#inputs") == ["<i>.s"]
    assert browser.texts(".source tbody tr:first-child :is(.muted, .code)") == ["<b>.py:1", markup]
    assert browser.texts("img, i, td b") == []
