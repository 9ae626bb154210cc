#include "driver/verify.h"

#include <llvm/ADT/STLExtras.h>

#include "formats/archive.h"
#include "formats/bundle/container.h"
#include "formats/bundle/stored_bundle.h"
#include "formats/compare/packaging.h"
#include "formats/open.h"
#include "support/parallel.h"

namespace wavehone::driver {
namespace {

using formats::Document;
using pipeline::Mismatch;

/// A document lives only while it is visited, so a container's members are copied out as bytes.
std::vector<std::pair<std::string, Bytes>> documents_of(const Program& program,
                                                        const formats::InputOptions& options) {
  if (!formats::is_container(program.bytes)) return {{program.name, Bytes(program.bytes)}};
  InOrder<std::pair<std::string, Bytes>> members;
  formats::visit_documents(program.name, program.bytes, options,
                           [&](const Document& member, std::size_t number) {
                             members.put(number, {member.name(), Bytes(member.bytes())});
                           });
  return std::move(members).take();
}

/// The archives must have the same members in the same order.
VerifyResult verify_archives(const Program& first, const Program& second,
                             const formats::InputOptions& options) {
  VerifyResult result;
  const auto differ = [&](std::string reason) {
    result.mismatches.push_back({{}, std::move(reason), {{first.name}}, {{second.name}}, true});
    return result;
  };
  if (!formats::is_archive(first.bytes) || !formats::is_archive(second.bytes))
    return differ("only one file is an archive");
  const auto originals = formats::members_of_archive(first.bytes);
  const auto partners = formats::members_of_archive(second.bytes);
  const auto name = &formats::ArchiveMember::name;
  if (!std::ranges::equal(originals, partners, {}, name, name))
    return differ("the archives have different members");
  for (const auto& [original, partner] : llvm::zip(originals, partners)) {
    if (!original.contents || !partner.contents)
      fail("the members of a thin archive are files; name those");
    const ByteView bytes = *original.contents;
    if (!formats::is_code_object(bytes) &&
        !(formats::is_container(bytes) && formats::has_bundles(bytes))) {
      if (bytes == partner.contents) continue;
      return differ(fmt::format("the member {} differs, and was not read", original.name));
    }
    const VerifyResult member =
        verify({fmt::format("{}[{}]", first.name, original.name), bytes},
               {fmt::format("{}[{}]", second.name, original.name), *partner.contents}, options);
    result.functions += member.functions;
    llvm::append_range(result.mismatches, member.mismatches);
    llvm::append_range(result.notes, member.notes);
  }
  if (result.functions == 0 && result.mismatches.empty())
    throw Error({first.name}, "no GPU code: it holds no AMDGPU code object");
  return result;
}

}  // namespace

VerifyResult verify(const Program& first, const Program& second,
                    const formats::InputOptions& options) {
  if (formats::is_archive(first.bytes) || formats::is_archive(second.bytes))
    return verify_archives(first, second, options);
  const std::vector<std::pair<std::string, Bytes>> partners = documents_of(second, options);
  const bool are_containers =
      formats::is_container(first.bytes) && formats::is_container(second.bytes);
  const auto in_files = [&](std::string reason, bool differs) {
    return Mismatch{{}, std::move(reason), {{first.name}}, {{second.name}}, differs};
  };
  InOrder<pipeline::Refinement> results;
  InOrder<std::pair<formats::Digest, formats::Digest>> digests;
  const auto prove = [&](const Document& original, std::size_t number) {
    if (number >= partners.size()) {
      results.put(number, {});
      return;
    }
    const auto& [name, bytes] = partners[number];
    formats::visit_documents(name, bytes, options,
                             [&](const Document& changed, std::size_t /*only*/) {
                               results.put(number, pipeline::prove_refinement(original, changed));
                             });
    if (are_containers)
      digests.put(number, {formats::digest_of(original.bytes()), formats::digest_of(bytes)});
  };
  VerifyResult result{.notes = formats::visit_documents(first.name, first.bytes, options, prove)};
  const std::vector<pipeline::Refinement> documents = std::move(results).take();
  for (const pipeline::Refinement& document : documents) {
    result.functions += document.functions;
    result.mismatches.insert(result.mismatches.end(), document.mismatches.begin(),
                             document.mismatches.end());
  }
  if (documents.size() != partners.size())
    result.mismatches.push_back(in_files("they hold different numbers of code objects", true));
  if (!result.mismatches.empty()) return result;

  const auto proved = std::move(digests).take();
  if (auto reason =
          formats::different_packaging(first.bytes, second.bytes, {proved.begin(), proved.end()})) {
    result.mismatches.push_back(in_files(std::move(*reason), true));
  } else if (result.functions == 0) {
    result.mismatches.push_back(in_files("there is no function that could be read", false));
  }
  return result;
}

}  // namespace wavehone::driver
