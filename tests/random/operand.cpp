// Registers, modifiers, and constants at the edges of the inline and literal ranges.
#include "grammar.h"

namespace wavehone::random {
namespace {

using namespace isa::on;

constexpr Rule rules[] = {
    {"v", all, "{V.{vector_{spread}}}"},
    {"vector_dense", all, "{0..5}"},
    {"vector_loose", all, "{0..11}"},
    {"v2", all, "{V.0+2}|{V.2+2}|{V.4+2}|{V.6+2}|{V.8+2}"},
    {"v2", rdna | gfx900 | gfx906 | gfx908, "{V.1+2}|{V.3+2}"},
    {"v4", all, "{V.0+4}|{V.4+4}|{V.8+4}"},
    {"s", all, "{S.?}|{S.?}|{S.?}|{S.?}|{S.{0..3}}|{S.{0..3}}|{S.{0..1}}|{vcc_half}"},
    {"vcc_half", all, "vcc_lo|vcc_hi"},
    {"s2", all, "{S.0+2}|{S.2+2}|{S.4+2}|{S.6+2}"},
    {"mask", all, "{vcc}|{sgpr_mask}|{sgpr_mask}"},
    {"sgpr_mask", all, "{P={s2}}{mask_in_P_{wave}}"},
    {"mask_in_P_32", all, "{P.0}"},
    {"mask_in_P_64", all, "{P}"},
    {"half", gfx9 | gfx10, ""},
    {"half", gfx11_up, ".l|.l|.h"},
    {"h", all, "{v}{half}"},

    // The parts of mnemonics that changed with gfx10.
    {"nc", gfx9, ""},
    {"nc", gfx10_up, "_nc"},
    {"e", all, "|_e64"},

    {"inline_integer", all, "0|0|1|1|-1|-1|2|5|15|16|31|32|63|64|-16|-15|-2"},
    {"inline_float", all, "0|0.5|-0.5|1.0|1.0|-1.0|2.0|-2.0|4.0|-4.0|0.15915494"},
    {"inline", all, "{inline_integer}|{inline_float}"},
    {"literal", all,
     "65|-17|-64|-65|0xff|0x100|0x7fff|0x8000|0xffff|0x10000|-32768|-32769|0xffff0000|0xffffff|"
     "0x1000000|0x7fffffff|0x80000000|0x80000000|0x40000000|0xf8000000|0xfffffeff|0xbfffffff|"
     "0x3f800001|0x41300000|0x3e22f983|0xbe22f983|0x7f800000|0xff800000|0x7fc00000|0x7f800001|"
     "0x800000|0x3ff00000|{bits}|{bits}"},
    {"literal16", all,
     "0x3c00|0xbc00|0x3800|0x4400|0x3118|0xb118|0x3c01|0x8000|0xffff|0xfff0|0xffef|0x41|0x7c00|"
     "0x7e00|0x3ff|0x3f80|0x4900"},
    {"two_halves", all,
     "0x3c003c00|0x3c000000|0x50005|0x50000|0xfff0fff0|0xbc003c00|0x40003c00|0x12343c00|"
     "0xffff3c00|0x12340005|0xffff0005|0x400040|0x410041|0x3f803f80|0x80008000|0xffffbc00"},
    {"constant", all, "{inline}|{inline}|{literal}|{literal}|{literal16}"},
    {"constant16", all, "{inline}|{literal16}|{two_halves}"},
    {"high_dword", all,
     "0|0|0|-1|-1|1|0x3ff00000|0xbff00000|0x40100000|0x3fe00000|0x3fc45f30|0x40260000|"
     "0x80000000|0x7ff00000|1.0|{bits}"},
    {"low_dword", all, "0|0|0|{inline_integer}|{inline_integer}|1.0|0x6dc9c882|{literal}"},

    // Another source, as any long encoding takes it.
    {"x", all, "{v}|{v}|{v}|{v}|{v}|{v}|{s}|{inline}"},
    {"x", gfx10_up, "{literal}"},
    {"x16", all, "{h}|{h}|{h}|{h}|{h}|{h}|{s}|{inline_integer}"},
    {"x16", gfx10_up, "{literal16}"},
    {"x64", all, "{v2}|{v2}|{v2}|{v2}|{s2}|{inline}"},

    // The source y under float modifiers.
    {"modified", all, "{y}|{y}|{y}|{y}|{y}|{y}|{y}|neg({y})|abs({y})|-abs({y})"},
    {"ft", all, "{y={t}}{modified}"},
    {"fx", all, "{y={x}}{modified}"},
    {"ft16", all, "{y={t}{half}}{modified}"},
    {"fx16", all, "{y={x16}}{modified}|{h}|{h}|{inline_float}"},
    {"ft64", all, "{y={T}}{modified}"},
    {"fx64", all, "{y={x64}}{modified}"},
    {"clamp", all, "||||| clamp"},
    {"output", all, "|||||||||||| clamp| clamp| mul:2| mul:4| div:2| clamp mul:2"},
    {"two_bits", all, "[{0..1},{0..1}]"},
    {"three_bits", all, "[{0..1},{0..1},{0..1}]"},
    {"select2", all,
     "|| op_sel:{two_bits}| op_sel_hi:{two_bits}|"
     " op_sel:{two_bits} op_sel_hi:{two_bits}"},
    {"select3", all, "|| op_sel_hi:{three_bits}| op_sel:{three_bits} op_sel_hi:{three_bits}"},
    {"negate2", all, "||| neg_lo:{two_bits}| neg_lo:{two_bits} neg_hi:{two_bits}"},
    {"negate3", all, "||| neg_hi:{three_bits}| neg_lo:{three_bits} neg_hi:{three_bits}"},
};

}  // namespace

Rules operand_rules() { return rules; }

}  // namespace wavehone::random
