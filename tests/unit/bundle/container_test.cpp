#include "formats/bundle/container.h"

#include <array>
#include <tuple>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <llvm/Support/Error.h>

#include "editing.h"
#include "formats/bundle/compressed_bundle.h"
#include "samples.h"

namespace wavehone::formats {
namespace {

using namespace samples;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

std::vector<std::string> names_in(ByteView file) {
  std::vector<std::string> names;
  visit_members(file, [&](const Member& member) { names.push_back(member.name); });
  return names;
}

std::vector<Bytes> members_of(ByteView file) {
  std::vector<Bytes> members;
  visit_members(file, [&](const Member& member) { members.emplace_back(member.bytes); });
  return members;
}

/// Gives a new body to each member whose name contains `part`.
EditedInMemory edit(ByteView file, std::string_view part, ByteView body) {
  return edit_each_member(file, [&](const Member& member) -> std::optional<Bytes> {
    if (member.name.find(part) == std::string::npos) return {};
    return code_object(body);
  });
}

/// "place: message", or nothing if the file is accepted.
std::string refusal_of(ByteView file) try {
  names_in(file);
  return {};
} catch (const Error& error) {
  return error.diagnostics().front().location.place + ": " + error.what();
}

template <typename T>
Bytes patched(Bytes bytes, std::uint64_t offset, T value) {
  store(bytes, offset, value);
  return bytes;
}

Bytes two_targets(ByteView first = "first", ByteView second = "second",
                  std::uint64_t alignment = 256) {
  return bundle({host_entry(), gpu_entry("gfx90a:xnack-", first), gpu_entry("gfx942", second)},
                alignment);
}

TEST(Container, IsToldByItsContents) {
  EXPECT_TRUE(is_container(two_targets()));
  EXPECT_TRUE(is_container(compressed(two_targets())));
  EXPECT_TRUE(is_container(host({})));
  EXPECT_FALSE(is_container(code_object("")));
  EXPECT_FALSE(is_container("s_endpgm"));
  EXPECT_FALSE(is_container(""));
  EXPECT_THAT(refusal_of(code_object("")), HasSubstr("neither an offload bundle"));
}

TEST(Bundle, NamesAreUniqueAndPrintable) {
  const Bytes twins =
      bundle({gpu_entry("gfx942", "a"), gpu_entry("gfx942", "b"), {"odd\n\xff", code_object("c")}});
  EXPECT_THAT(names_in(two_targets() + twins),
              ElementsAre("bundle 1, gfx90a:xnack-", "bundle 1, gfx942", "bundle 2, gfx942",
                          "bundle 2, gfx942, entry 2", "bundle 2, odd??"));
}

TEST(Bundle, MembersGrowAndShrinkAndStayAligned) {
  for (const std::size_t size : {0, 500, 704, 705, 9000}) {
    const Bytes file = two_targets(noise(500), noise(500));
    EXPECT_EQ(edit(file, "gfx90a", noise(size)).bytes, two_targets(noise(size), noise(500)));
    EXPECT_EQ(edit(file, "gfx942", noise(size)).bytes, two_targets(noise(500), noise(size)));
    EXPECT_EQ(edit(file, "gfx", noise(size)).bytes, two_targets(noise(size), noise(size)));
  }
}

TEST(Bundle, OtherEntriesPassThrough) {
  const auto mixed = [](ByteView body) {
    return bundle({gpu_entry("gfx942", body),
                   {"hip-amdgcn-amd-amdhsa--gfx950", "BC\xc0\xde"},
                   {"hip-spirv64-amd-amdhsa--amdgcnspirv", "\x03\x02\x23\x07"},
                   {"host-x86_64-unknown-linux-gnu-", host({})},
                   {"empty", ""}});
  };
  EXPECT_THAT(names_in(mixed("")), ElementsAre("bundle 1, gfx942"));
  EXPECT_EQ(edit(mixed(""), "gfx", noise(900)).bytes, mixed(noise(900)));
}

TEST(Bundle, EntriesWithTheSameBytesAreOneMember) {
  const std::vector<Entry> entries{gpu_entry("gfx1100", "old"), {"-gfx1101", ""}};
  const std::uint64_t first = row_offset(entries, 0);
  const std::uint64_t second = row_offset(entries, 1);
  Bytes file = bundle(entries);
  file.replace(second, 16, file.substr(first, 16));

  const Bytes edited = edit(file, "gfx", noise(900)).bytes;
  EXPECT_THAT(members_of(edited), ElementsAre(code_object(noise(900))));
  EXPECT_EQ(edited.substr(second, 16), edited.substr(first, 16));
}

TEST(Bundle, AnEditSparesAnEntryThatOverlaps) {
  const Bytes inner = code_object("inner");
  const std::vector<Entry> entries{gpu_entry("gfx90a", inner), {"-gfx942", ""}};
  Bytes file = bundle(entries);
  store<std::uint64_t>(file, row_offset(entries, 1), file.rfind(inner));
  store<std::uint64_t>(file, row_offset(entries, 1) + 8, inner.size());

  EXPECT_THAT(members_of(edit(file, "gfx90a", "new").bytes),
              ElementsAre(inner, code_object("new")));
  EXPECT_THAT(members_of(edit(file, "gfx942", "new").bytes),
              ElementsAre(code_object(inner), code_object("new")));
  EXPECT_THAT(members_of(edit(file, "gfx", "new").bytes),
              ElementsAre(code_object("new"), code_object("new")));
}

TEST(Bundle, ConcatenatedBundlesStayAligned) {
  const Bytes second = compressed(two_targets()) + "trailer";
  EXPECT_EQ(edit(padded(two_targets()) + second, "1, gfx942", noise(5000)).bytes,
            padded(two_targets("first", noise(5000))) + second);
}

TEST(Bundle, RefusalsNameThePlaceAndCause) {
  const Bytes file = two_targets();
  EXPECT_THAT(refusal_of(padded(file) + file.substr(0, file.size() - 1)),
              StartsWith("bundle 2 at 0x1000: truncated: entry 3 takes 70 bytes"));
  EXPECT_THAT(refusal_of(padded(file) + "__CLANG"), StartsWith("bundle 2 at 0x1000: truncated"));
  EXPECT_THAT(refusal_of(patched(file, 24, ~std::uint64_t{0})), HasSubstr("truncated"));
  EXPECT_THAT(refusal_of(patched<std::uint64_t>(bundle({gpu_entry("gfx942", "")}), 32, 8)),
              HasSubstr("entry 1 starts at offset 0x8, inside the bundle's table"));
  EXPECT_THAT(refusal_of(bundle({host_entry()})), HasSubstr("no GPU code"));
}

TEST(Bundle, AnErrorOfTheVisitorKeepsItsPlace) {
  try {
    visit_members(two_targets(), [](const Member&) { throw Error({.place = "kernel"}, "bad"); });
    FAIL();
  } catch (const Error& error) {
    EXPECT_EQ(error.diagnostics().front().location.place, "kernel");
  }
}

class EveryCompression : public testing::TestWithParam<std::tuple<int, Format>> {
 protected:
  static Bytes pack(ByteView contents) {
    return compressed(contents, std::get<0>(GetParam()), std::get<1>(GetParam()));
  }
};

INSTANTIATE_TEST_SUITE_P(Bundle, EveryCompression,
                         testing::Combine(testing::Values(1, 2, 3),
                                          testing::Values(Format::Zlib, Format::Zstd)));

TEST_P(EveryCompression, AnEditKeepsVersionAndMethod) {
  const Bytes file = pack(two_targets());
  const Bytes edited = edit(file, "gfx90a", noise(300'000)).bytes;
  EXPECT_EQ(edited.substr(0, 8), file.substr(0, 8));
  EXPECT_THAT(members_of(edited), ElementsAre(code_object(noise(300'000)), code_object("second")));
}

TEST_P(EveryCompression, NoChangeKeepsEveryByte) {
  const Bytes one = pack(two_targets("CCOB" + noise(99)));
  const Bytes bundles = one + padded(one) + two_targets() + "data" + padded(one);
  for (const Bytes& file : {bundles, host({bundles})}) {
    EXPECT_EQ(names_in(file).size(), 8);
    EXPECT_EQ(edit(file, "no such member", "").bytes, file);
    EXPECT_EQ(edit(file, "gfx942", "second").bytes, file);
  }
}

TEST_P(EveryCompression, PaddingOfAnyLengthDecompressesToNothing) {
  const auto [version, format] = GetParam();
  const Compression compression{static_cast<std::uint16_t>(version),
                                format == Format::Zlib ? Codec::zlib : Codec::zstd};
  const std::size_t header_size = std::array{20, 24, 32}.at(version - 1);
  // The size of the contents decides the layout of a zstd frame's header.
  for (const std::size_t size : {100, 1000, 100'000}) {
    const Bytes contents = noise(size);
    const Bytes tight = compress_bundle(contents, compression, 2 * size);
    for (const std::size_t padding : {0, 1, 2, 3, 4, 5, 7, 8, 200'000}) {
      Bytes bytes = tight;
      pad_compressed_bundle(bytes, tight.size() + padding);
      ASSERT_EQ(bytes.size(), tight.size() + padding);
      const DecompressedBundle ours = decompress_bundle(bytes);
      EXPECT_EQ(ours.contents, contents);
      if (version != 1) EXPECT_EQ(ours.stored_size, bytes.size());

      llvm::SmallVector<std::uint8_t> theirs;
      const auto stream = llvm::arrayRefFromStringRef(ByteView(bytes).substr(header_size));
      EXPECT_EQ(llvm::toString(llvm::compression::decompress(format, stream, theirs, size)), "");
      EXPECT_EQ(llvm::toStringRef(theirs).str(), contents);
    }
  }
}

TEST_P(EveryCompression, EveryTruncationIsRefused) {
  const Bytes file = pack(two_targets());
  for (std::size_t size = 4; size < file.size(); ++size) {
    EXPECT_THAT(refusal_of(file.substr(0, size)), StartsWith("bundle 1 at 0x0: truncated")) << size;
  }
}

TEST_P(EveryCompression, DamageIsRefusedOrHarmless) {
  const Bytes file = pack(two_targets());
  for (std::size_t offset = 0; offset < file.size(); ++offset) {
    const Bytes damaged = patched(file, offset, static_cast<char>(~file[offset]));
    if (!refusal_of(damaged).empty()) continue;
    EXPECT_EQ(members_of(damaged), members_of(file)) << offset;
  }
}

TEST(CompressedBundle, RefusalsNameTheCause) {
  const Bytes file = compressed(two_targets());
  EXPECT_THAT(refusal_of(patched<std::uint16_t>(file, 4, 4)), HasSubstr("has version 4"));
  EXPECT_THAT(refusal_of(patched<std::uint16_t>(file, 6, 2)), HasSubstr("method 2"));
  EXPECT_THAT(refusal_of(patched<std::uint64_t>(file, 8, 0)), HasSubstr("less than its header"));
  EXPECT_THAT(refusal_of(patched<std::uint64_t>(file, 16, 9)), HasSubstr("more than the 9 bytes"));
  EXPECT_THAT(refusal_of(patched(file, 16, 256ULL << 20)), HasSubstr("but its header states"));
  EXPECT_THAT(refusal_of(patched(file, 16, 16ULL << 30)), HasSubstr("compression ratio"));
  EXPECT_THAT(refusal_of(patched(file, 16, 17ULL << 30)), HasSubstr("the limit of 16 GiB"));
  EXPECT_THAT(refusal_of(patched<std::uint64_t>(file, 24, 0)), HasSubstr("hash"));
  EXPECT_THAT(refusal_of(compressed(noise(99))), HasSubstr("not a binary offload bundle"));
}

TEST(Host, BundlesKeepTheirOffsets) {
  const auto library = [](ByteView body) {
    return host({padded(two_targets(body)) + two_targets(), padded(two_targets(body))});
  };
  for (const std::size_t size : {0, 1000, 3000}) {
    const Bytes once = edit(library(noise(999)), "1, gfx90a", noise(size)).bytes;
    const EditedInMemory twice = edit(once, "3, gfx90a", noise(size));
    EXPECT_EQ(twice.bytes, library(noise(size)));
    EXPECT_THAT(twice.notes, IsEmpty());
  }
}

TEST(Host, ABundleThatDoesNotFitStays) {
  const Bytes tight = padded(compressed(two_targets()));
  const EditedInMemory edited =
      edit(host({tight + padded(two_targets(), 8192)}), "gfx942", noise(5000));
  EXPECT_EQ(edited.bytes, host({tight + padded(two_targets("first", noise(5000)), 8192)}));
  EXPECT_THAT(edited.not_stored, ElementsAre("bundle 1, gfx942"));
  ASSERT_EQ(edited.notes.size(), 1);
  EXPECT_EQ(edited.notes[0].location.place, "bundle 1");
  EXPECT_THAT(edited.notes[0].message, HasSubstr("room for 4096"));
}

TEST(Host, GrowthTakesOnlyZerosInsideTheSection) {
  for (const Bytes& section : {two_targets(), padded(two_targets()) + "data"}) {
    const Bytes file = host({section});
    EXPECT_EQ(edit(file, "gfx942", "second!").bytes, file);
    EXPECT_THAT(edit(file, "gfx942", "SECOND").not_stored, IsEmpty());
  }
}

TEST(Host, AMemberThatGrewDoesNotHoldBackTheOthers) {
  const EditedInMemory edited = edit_each_member(host({two_targets()}), [](const Member& member) {
    return code_object(member.name.ends_with("gfx942") ? "second!" : "FIRST");
  });
  EXPECT_EQ(edited.bytes, host({two_targets("FIRST")}));
  EXPECT_THAT(edited.not_stored, ElementsAre("bundle 1, gfx942"));
  ASSERT_EQ(edited.notes.size(), 1);
  EXPECT_EQ(edited.notes[0].location.place, "bundle 1, gfx942");
}

TEST(Host, AMemberMayGrowIntoItsPaddingWhereAnotherCannot) {
  const EditedInMemory edited = edit_each_member(host({two_targets()}), [](const Member& member) {
    return code_object(member.name.ends_with("gfx942") ? "second!" : "first!");
  });
  EXPECT_EQ(edited.bytes, host({two_targets("first!")}));
  EXPECT_THAT(edited.not_stored, ElementsAre("bundle 1, gfx942"));
}

TEST(Host, CompressesHarderToFit) {
  Bytes text;
  for (int line = 0; line < 2000; ++line) text += fmt::format("v_add v{}, {}\n", line % 37, line);
  const Bytes tight = compressed(two_targets(text), 3, Format::Zstd, 19) + Bytes(64, '\0');
  ASSERT_GT(edit(tight, "gfx942", "").bytes.size(), tight.size() + 64) << "the first level fits";

  const EditedInMemory edited = edit(host({tight}), "gfx942", "");
  EXPECT_THAT(edited.not_stored, IsEmpty());
  EXPECT_THAT(members_of(edited.bytes), ElementsAre(code_object(text), code_object("")));
}

TEST(Host, RefusalsNameThePlaceAndCause) {
  EXPECT_THAT(refusal_of(host({"code"}, ".text")), HasSubstr("no GPU code"));
  EXPECT_THAT(refusal_of(host({Bytes(64, '\0')})), HasSubstr("no GPU code"));
  EXPECT_THAT(refusal_of(host({two_targets().substr(0, 550)})),
              StartsWith("bundle 1 at 0x1000: truncated: entry 3"));
}

TEST(Host, DamageGivesAnErrorOrAFileOfTheSameSize) {
  const Bytes file = host({padded(two_targets(), 1024) + two_targets()});
  for (std::size_t offset = 0; offset < file.size(); ++offset) {
    const Bytes damaged = patched(file, offset, static_cast<char>(file[offset] ^ 0x41));
    if (!refusal_of(damaged).empty()) continue;
    const Bytes edited = edit(damaged, "gfx", noise(200)).bytes;
    EXPECT_EQ(edited.size(), file.size()) << offset;
    EXPECT_EQ(refusal_of(edited), "") << offset;
  }
}

}  // namespace
}  // namespace wavehone::formats
