#include "driver/verify.h"

#include "formats/bundle/container.h"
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

}  // namespace

VerifyResult verify(const Program& first, const Program& second,
                    const formats::InputOptions& options) {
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
