"""Holds `check`'s feasible paths against an interpreter, on random scalar conditions.

Each function reads a load without a wait if a chain of branches all fall through. Whenever some
arguments take that path, `check` must report it.
"""

import itertools
import json
import operator
import random
import sys

from harness import argument_parser, report, run

MASK = 2**32 - 1
CONSTANTS = [0, 1, 2, 3, 2**31 - 1, 2**31, MASK - 1, MASK]
ARGUMENTS = sorted({(each + step) & MASK for each in CONSTANTS for step in range(-3, 4)})
REGISTERS = ["s0", "s1", "s2"]
RELATIONS = {"eq": operator.eq, "lg": operator.ne, "lt": operator.lt, "le": operator.le}
RELATIONS |= {"gt": operator.gt, "ge": operator.ge}


def signed(value):
    return value - (value >> 31 << 32)


def compare(relation, convert):
    return lambda a, b: RELATIONS[relation](convert(a), convert(b))


COMPARES = {
    f"s_cmp_{relation}_{suffix}": compare(relation, convert)
    for relation in RELATIONS
    for suffix, convert in (("u32", int), ("i32", signed))
} | {
    "s_bitcmp0_b32": lambda a, b: not a >> b % 32 & 1,
    "s_bitcmp1_b32": lambda a, b: a >> b % 32 & 1,
}
# The result and SCC, from the sources and SCC.
ARITHMETIC = {
    "s_add_u32": lambda a, b, _: (a + b, a + b > MASK),
    "s_sub_u32": lambda a, b, _: (a - b, a < b),
    "s_and_b32": lambda a, b, _: (a & b, a & b != 0),
    "s_cselect_b32": lambda a, b, scc: (a if scc else b, scc),
}


def random_code(dice):
    def sources():
        pair = [dice.choice(REGISTERS), dice.choice(CONSTANTS + REGISTERS)]
        return dice.sample(pair, 2)

    def some_arithmetic(chance):
        while dice.random() < chance:
            yield (dice.choice(list(ARITHMETIC)), dice.choice(REGISTERS), *sources())

    code = [("s_mov_b32", "s2", "s0")]
    for _ in range(4):
        code += [*some_arithmetic(0.4), (dice.choice(list(COMPARES)), *sources())]
        code += [*some_arithmetic(0.15), (f"s_cbranch_scc{dice.randrange(2)}", "1f")]
    return code


def falls_through(code, first, second):
    state, scc = {"s0": first, "s1": second}, False
    for name, *operands in code:
        values = [state.get(each, each) for each in operands]
        if name in COMPARES:
            scc = COMPARES[name](*values)
        elif name in ARITHMETIC:
            result, scc = ARITHMETIC[name](*values[1:], scc)
            state[operands[0]] = result & MASK
        elif name == "s_mov_b32":
            state[operands[0]] = values[1]
        elif bool(scc) == name.endswith("1"):
            return False
    return True


def as_function(name, code):
    lines = [f"{opcode} {', '.join(map(str, operands))}" for opcode, *operands in code]
    start = [f".type {name},@function", f"{name}:", "global_load_dword v1, v0, s[4:5]"]
    return "\n".join([*start, *lines, "v_mov_b32 v2, v1", "1: s_endpgm\n"])


def main():
    wavehone = argument_parser(__doc__).parse_args().wavehone
    dice = random.Random(20)
    programs = {f"f{number}": random_code(dice) for number in range(2000)}
    text = "".join(itertools.starmap(as_function, programs.items()))
    found = json.loads(run([wavehone, "check", "--format=json", "--mcpu=gfx942", "-"], text))
    refuted = sorted(programs.keys() - {each["function"] for each in found["findings"]})
    failures = [
        f"a feasible path is not reported:\n{as_function(name, programs[name])}"
        for name in refuted
        if any(
            falls_through(programs[name], *pair) for pair in itertools.product(ARGUMENTS, repeat=2)
        )
    ]
    if len(refuted) < len(programs) // 10:
        failures.append("too few paths are found infeasible")
    return report(failures, f"{len(refuted)} of {len(programs)} paths are infeasible")


if __name__ == "__main__":
    sys.exit(main())
