import json
import pickle
import subprocess

import numpy as np
import pytest

import wavehone

HAZARD = "k:\n  v_mov_b32 v1, v0\n  v_mov_b32_dpp v2, v1 row_shr:1\n  s_endpgm\n"


@pytest.fixture
def scale(root):
    return root / "examples/scale.s"


def test_optimize_takes_a_path_text_or_bytes(scale):
    result = wavehone.optimize(scale, remarks=True, diff=True)
    assert b"v_mul_f32_e32 v1, s4, v1" in result.code
    (change,) = result.functions
    assert (change.name, change.file, change.target) == ("scale", str(scale), "gfx942")
    assert change.before.bytes - change.after.bytes == 8
    assert {(each.pass_name, each.location.line) for each in result.remarks} == {
        ("shrink", 10),
        ("shrink", 14),
    }
    assert "-  v_mul_f32_e64" in result.diff
    for program in (scale.read_text(), scale.read_bytes(), bytearray(scale.read_bytes())):
        assert wavehone.optimize(program).code == result.code
    assert wavehone.optimize(scale, passes=[]).code == scale.read_bytes()
    assert wavehone.optimize(scale, passes=["dce", "shrink"]).code == result.code


def test_a_repetition_is_expanded_on_request_and_checked_at_its_own_lines():
    source = ".rept 2\nds_read_b32 v1, v0\nv_add_f32_e64 v2, v1, v2\n.endr\ns_endpgm\n"
    assert wavehone.optimize(source, cpu="gfx942", passes="shrink").code == source.encode()
    assert b"_e32" in wavehone.optimize(source, cpu="gfx942", passes="shrink", expand=True).code
    assert wavehone.check(source, cpu="gfx942").findings[0].consumer.location.line == 3


def test_optimize_takes_the_launch(scale):
    (change,) = wavehone.optimize(scale, lds=32768, block=512, max_occupancy=4, effort=0).functions
    assert change.after.occupancy == 4
    for wrong in ({"lds": -1}, {"block": 0}, {"max_occupancy": 21}, {"effort": 1001}):
        with pytest.raises(wavehone.InputError, match="takes a number from"):
            wavehone.optimize(scale, **wrong)


@pytest.mark.parametrize("job", ["optimize", "check", "fix", "stats"])
def test_reports_are_the_command_lines(job, build, tmp_path):
    source = tmp_path / "k.s"
    source.write_text(HAZARD)
    result = getattr(wavehone, job)(source, cpu="gfx942")
    command = [build / "wavehone", job.removesuffix("imize"), source, "--mcpu=gfx942"]
    output = ["-o", source] if hasattr(result, "code") else []
    printed = subprocess.run([*command, *output, "--format=json"], capture_output=True).stdout
    assert result.json == json.loads(printed)
    assert getattr(result, "code", HAZARD.encode()) == source.read_bytes()


def test_check_and_fix():
    checked = wavehone.check(HAZARD, name="k.s", cpu="gfx942")
    assert not checked
    (finding,) = checked.findings
    assert (finding.rule, finding.severity, finding.register) == ("valu-to-dpp", "error", "v1")
    assert (finding.wait_states_found, finding.wait_states_needed) == (0, 2)
    assert (finding.producer.location.line, finding.consumer.location.line) == (2, 3)
    assert str(checked).startswith("k.s:3:3: error:")
    assert wavehone.check(HAZARD, cpu="gfx942", allow="valu-to-dpp")
    assert wavehone.check(wavehone.fix(HAZARD, cpu="gfx942").code, cpu="gfx942")


def test_unread_code_fails_unless_allowed():
    source = "k:\n  s_mov_b32 s0, 0\n  .long 0xffffffff\n"
    for job in (wavehone.check, wavehone.fix):
        result = job(source, cpu="gfx942")
        assert not result and not result.findings
        assert [each["function"] for each in result.json["unread"]] == ["k"]
        assert [(each.severity, each.location.line) for each in result.messages] == [("error", 2)]
        allowed = job(source, cpu="gfx942", allow_unread=True)
        assert allowed and [each.severity for each in allowed.messages] == ["note"]


def test_strict_fails_on_a_pedantic_warning():
    source = "k:\n  v_cmp_eq_u32 s[0:1], v0, v1\n  v_cndmask_b32 v2, v0, v1, s[0:1]\n  s_endpgm\n"
    assert wavehone.check(source, cpu="gfx942", strict=True)
    assert wavehone.fix(source, cpu="gfx942", pedantic=True, errors_only=True).findings
    assert not wavehone.fix(source, cpu="gfx942", pedantic=True).findings
    lenient = wavehone.check(source, cpu="gfx942", pedantic=True)
    assert lenient and [each.severity for each in lenient.findings] == ["warning"]
    assert not wavehone.check(source, cpu="gfx942", pedantic=True, strict=True)


def test_verify(scale):
    assert wavehone.verify(scale, wavehone.optimize(scale).code).functions == 1
    wrong = scale.read_text().replace("v_mul", "v_add")
    doubt = wavehone.verify(scale, wrong, names=(None, "wrong.s"))
    assert not doubt
    assert (doubt.mismatch.function, doubt.mismatch.second.file) == ("scale", "wrong.s")
    assert doubt.mismatches == (doubt.mismatch,) and not doubt.mismatch.differs


def test_input_options(tmp_path):
    (tmp_path / "body.inc").write_text(".rept COUNT\nv_add_co_u32 v0, vcc, v1, v2\n.endr\n")
    source = '.include "body.inc"\ns_endpgm\n'
    options = {"features": "+wavefrontsize64", "include_folders": [tmp_path], "cpu": "gfx1030"}
    (function,) = wavehone.stats(source, symbols={"COUNT": 3}, **options).functions
    assert (function.wave_size, function.mix["valu"], function.vgprs) == (64, 3, 3)


def test_bad_input_says_where():
    with pytest.raises(wavehone.InputError, match="k.s:2:1: error: invalid instruction") as caught:
        wavehone.check("s_nop 0\nv_nothing\n", name="k.s", cpu="gfx942")
    assert pickle.loads(pickle.dumps(caught.value)).messages[0].location.line == 2


@pytest.mark.parametrize(
    ("options", "error", "text"),
    [
        ({"cpu": "gfx600"}, wavehone.InputError, "gfx600"),
        ({"cpu": "gfx942\0"}, wavehone.InputError, "NUL"),
        ({"passes": "shrunk"}, wavehone.InputError, "no pass 'shrunk'"),
        ({"symbols": {"N": 2**64}}, wavehone.InputError, "N takes a number"),
        ({"mcpu": "gfx942"}, TypeError, "'mcpu'"),
    ],
)
def test_bad_options(scale, options, error, text):
    with pytest.raises(error, match=text):
        wavehone.optimize(scale, **options)


def test_a_path_as_text_is_refused(scale):
    with pytest.raises(wavehone.InputError, match="give Path"):
        wavehone.stats(str(scale))


def test_run_writes_arrays_in_place(scale):
    values = np.arange(64, dtype=np.float32)
    values[1] = np.finfo(np.float32).smallest_subnormal
    expected = values * 3
    ran = wavehone.run(scale, values, np.float32(3), grid=1, block=(64, 1))
    assert values.tobytes() == expected.tobytes()
    assert (ran.kernel, ran.waves, ran.instructions) == ("scale", 1, 9)


def test_one_array_given_twice_is_one_buffer(scale):
    """The kernel stores through the first pointer, then loads through the second."""
    source = scale.read_text().replace("s_load_dword s4,", "s_load_dwordx2 s[4:5],")
    source = source.replace(
        "v_mul_f32_e64 v1, v1, s4",
        "v_mov_b32 v1, 7\nglobal_store_dword v0, v1, s[2:3] offset:4\n"
        "global_load_dword v1, v0, s[4:5] offset:4\ns_waitcnt vmcnt(0)",
    )
    values = np.zeros(2, np.int32)
    wavehone.run(source, values, values, grid=1, block=1)
    assert values.tolist() == [7, 7]


def test_a_stop_leaves_arrays_alone(scale):
    values = np.ones(8, np.float32)
    with pytest.raises(wavehone.KernelStoppedError, match="which has 32 bytes") as caught:
        wavehone.run(scale, values, np.float32(2), grid=1, block=64)
    stop = pickle.loads(pickle.dumps(caught.value)).stop
    assert (stop.lane, stop.workgroup, stop.location.line) == (8, (0, 0, 0), 12)
    values.flags.writeable = False
    with pytest.raises(wavehone.KernelStoppedError, match="global_store_dword"):
        wavehone.run(scale, values, np.float32(2), grid=1, block=8)
    assert (values == 1).all()


@pytest.mark.parametrize(
    ("argument", "launch", "error", "text"),
    [
        (2.0, {}, TypeError, "argument 1 is of type float"),
        (np.ones(8, ">f4"), {}, wavehone.InputError, "a GPU cannot read"),
        (np.ones(8, object), {}, wavehone.InputError, "a GPU cannot read"),
        (wavehone.Lds(-1), {}, wavehone.InputError, "argument 1 takes a number"),
        (None, {"grid": 2**32 + 1}, wavehone.InputError, "grid takes a number"),
        (None, {"block": (1, 1, 1, 1)}, wavehone.InputError, "one to three"),
        (None, {"kernel": "other"}, wavehone.InputError, "no kernel 'other'"),
        (None, {"lds": 2**20}, wavehone.InputError, "bytes of LDS"),
        (None, {"max_steps": 2}, wavehone.KernelStoppedError, "2 steps"),
    ],
)
def test_bad_launches(scale, argument, launch, error, text):
    with pytest.raises(error, match=text):
        wavehone.run(scale, argument, np.float32(2), **{"grid": 1, "block": 1} | launch)
