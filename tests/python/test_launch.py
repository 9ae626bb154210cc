"""Real launches: names, views, structs, DLPack and tolerances."""

import numpy as np
import pytest

import wavehone
from wavehone import Array, Struct, View


@pytest.fixture
def add(root):
    """out[i] = in[i] + addend, with padding between the arguments."""
    return (root / "tests/lit/run/launch/Inputs/named.inc").read_text()


@pytest.fixture
def scale(root):
    return (root / "examples/scale.s").read_text()


def run_add(add, out, source, block):
    named = {"out": out, "in": source, "addend": np.int32(10)}
    return wavehone.run(add, named=named, grid=1, block=block)


class Exporter:
    """Has only DLPack."""

    def __init__(self, array, device=1):
        self.array, self.device = array, device

    def __dlpack__(self, **options):
        return self.array.__dlpack__(**options)

    def __dlpack_device__(self):
        return self.device, 0


class OldExporter(Exporter):
    def __dlpack__(self):
        return self.array.__dlpack__()


@pytest.mark.parametrize("wrap", [lambda array: array, Exporter, OldExporter])
def test_strided_views_share_their_memory(add, wrap):
    values = np.arange(8, dtype=np.int32)
    run_add(add, wrap(values[3::2]), wrap(values[:5:2]), block=3)
    assert values.tolist() == [0, 1, 2, 10, 11, 12, 6, 7]


def test_a_view_reaches_only_from_its_first_element_to_its_last(add):
    values, out = np.arange(8, dtype=np.int32), np.zeros(4, np.int32)
    with pytest.raises(wavehone.KernelStoppedError, match=r"argument in .* has 12 bytes"):
        run_add(add, out, values[:3:2], block=4)
    run_add(add, out, View(values, 16), block=4)
    assert out.tolist() == [14, 15, 16, 17]
    run_add(add, out, values[::-1], block=1)
    assert out[0] == 17
    with pytest.raises(wavehone.InputError, match="from 0 to 32, not 33"):
        run_add(add, out, View(values, 33), block=1)


def test_an_input_stays_read_only_where_it_overlaps_an_output(add):
    values = np.arange(4, dtype=np.int32)
    source = values[:]
    source.flags.writeable = False
    with pytest.raises(wavehone.InputError, match="may only be read"):
        run_add(add, values[:2], source, block=3)
    assert values.tolist() == [0, 1, 2, 3]


def test_refusals(add):
    with pytest.raises(wavehone.InputError, match=r"lacks 1 argument: a buffer \(in\)"):
        wavehone.run(add, None, named={"addend": np.int32(1)}, grid=1, block=1)
    with pytest.raises(wavehone.InputError, match="not in the CPU's memory"):
        run_add(add, Exporter(np.zeros(1), device=10), None, block=1)
    with pytest.raises(TypeError, match="thread"):
        wavehone.run(add, grid=1, block=1, thread=2)


def test_pointers_in_a_struct_and_an_array(scale):
    values = np.ones(4, np.float32)
    wavehone.run(scale, Struct(View(values, 8), np.float32(3)), grid=1, block=2)
    assert values.tolist() == [1, 1, 3, 3]

    load = "s_load_dword s4, s[0:1], 8"
    chase = "\ns_waitcnt lgkmcnt(0)\ns_load_dwordx2 s[2:3], s[2:3], 24"
    table = Array([Struct(np.int8(0), None), Struct(np.int8(1), values[1:])])
    wavehone.run(scale.replace(load, load + chase), table, np.float32(2), grid=1, block=3)
    assert values.tolist() == [1, 2, 6, 6]


def test_workgroups(scale):
    values = np.ones(1, np.float32)
    launch = {"grid": (4, 2), "block": 1, "races": False}
    ran = wavehone.run(scale, values, np.float32(2), workgroups=[7, range(2)], **launch)
    assert (ran.waves, values[0]) == (3, 8)
    for workgroups, text in ([8], "no workgroup 8"), ([], "is empty"):
        with pytest.raises(wavehone.InputError, match=text):
            wavehone.run(scale, values, np.float32(2), workgroups=workgroups, **launch)


def test_races_stop_unless_turned_off(scale):
    hasty = scale.replace("s_waitcnt vmcnt(0)", "")
    values = np.ones(1, np.float32)
    with pytest.raises(wavehone.KernelStoppedError) as caught:
        wavehone.run(hasty, values, np.float32(2), grid=1, block=1)
    stop = caught.value.stop
    assert (stop.location.line, stop.cause.location.line) == (14, 12)
    assert "wait" in stop.missing
    wavehone.run(hasty, values, np.float32(2), grid=1, block=1, races=False)
    assert values[0] == 2


def test_compare_runs_with_a_tolerance(scale):
    other = scale.replace("v_mul_f32_e64 v1, v1, s4", "v_fma_f32 v1, v1, s4, 0.5")
    values = np.array([100, 10], np.float32)

    def compare(**tolerance):
        arguments = (values, np.float32(1))
        return wavehone.compare_runs(scale, other, *arguments, grid=1, block=2, **tolerance)

    assert compare().difference.differing == 2
    assert compare(rtol=0.01).difference.element == 1
    assert compare(rtol=0.01, atol=0.45)
    assert values.tolist() == [100, 10]
    with pytest.raises(wavehone.InputError, match="at least 0"):
        compare(atol=-1)
