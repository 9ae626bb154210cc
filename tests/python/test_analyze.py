import json

import numpy as np
import pytest

import wavehone

SLOW = "k:\n  ds_read_b32 v0, v1\n  s_waitcnt lgkmcnt(0)\n  v_add_f32 v2, v2, v2\n  s_branch k\n"
FAST = "k:\n  ds_read_b32 v0, v1\n  v_add_f32 v2, v2, v2\n  s_waitcnt lgkmcnt(0)\n  s_branch k\n"


def test_a_loop_is_typed_data():
    result = wavehone.analyze(SLOW, name="k.s", cpu="gfx942", waves=1)
    (function,) = result.functions
    (loop,) = function.loops
    assert (function.waves, function.occupancy.limited_by) == (1, ("wave_slots",))
    assert (loop.cycles_per_trip, loop.issue_cycles, loop.bound_by) == (76, 32, "lds_wait")
    assert (loop.location, loop.source) == (wavehone.Location("k.s", 2), None)
    wait = loop.listing[1]
    assert (wait.stall, wait.cause, wait.waits_for) == (44, "lds_wait", 0)
    assert wait.live == loop.peak_live == wavehone.LiveRegisters(vgprs=2, agprs=0, sgprs=0)
    assert (loop.lines[1].source.line, loop.lines[1].text) == (3, "s_waitcnt lgkmcnt(0)")
    assert (result.html, result.comparisons) == (None, ())


def test_reports_are_the_command_lines(build, root, output_of):
    source = root / "examples/attention.s"
    numbers = {"waves": 4, "block": 512, "lds": 40000, "memory_latency": 2000}
    result = wavehone.analyze(source, kernel="attention", listing=True, html=True, **numbers)
    flags = [f"--{key.replace('_', '-')}={value}" for key, value in numbers.items()]
    command = [build / "wavehone", "analyze", source, *flags]
    assert result.text == output_of(*command, "--listing")
    assert result.json == json.loads(output_of(*command, "--format=json"))
    assert result.html == output_of(*command, "--format=html")


def test_two_programs_are_compared():
    (change,) = wavehone.analyze(SLOW, FAST, cpu="gfx942", waves=1).comparisons
    assert (change.before.cycles_per_trip, change.after.cycles_per_trip) == (76, 72)
    assert (change.function, change.speedup) == ("k", 1.056)


def test_a_run_is_a_profile(root):
    scale = (root / "examples/scale.s").read_text()
    repeat = "s_mov_b32 s5, 2\n1: s_sub_u32 s5, s5, 1\ns_cbranch_scc0 1b\ns_endpgm"
    program = scale.replace("s_endpgm", repeat)
    arguments = (np.ones(1, np.float32), np.float32(2))
    ran = wavehone.run(program, *arguments, grid=1, block=1, profile=True)
    (loop,) = wavehone.analyze(program, profile=ran).functions[0].loops
    assert (loop.profile.trips_per_wave, loop.listing[0].executions) == (3, 3)
    with pytest.raises(wavehone.InputError, match="this profile is of other code"):
        wavehone.analyze(scale, profile=ran)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"waves": 0}, "--waves takes a number from 1 to 20, not 0"),
        ({"block": 2**32 + 64}, "block takes a number"),
        ({"kernel": "other"}, "no function 'other'"),
    ],
)
def test_bad_options_are_refused(options, message):
    with pytest.raises(wavehone.InputError, match=message):
        wavehone.analyze(SLOW, cpu="gfx942", **options)
