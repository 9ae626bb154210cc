#include "driver/stats.h"

#include <algorithm>
#include <iterator>

#include "driver/error_report.h"
#include "formats/open.h"
#include "support/files.h"
#include "support/input_file.h"
#include "support/parallel.h"

namespace wavehone::driver {
namespace {

MeasuredDocument measure_document(const formats::Document& document) {
  const std::vector<ir::Function>& functions = document.module().functions;
  std::vector<Statistics> figures = parallel_map(
      functions.size(), [&](std::size_t index) { return statistics_of(functions[index]); });
  std::erase_if(figures, [](const Statistics& each) { return each.instructions == 0; });
  return {document.name(), std::move(figures)};
}

StatsResult try_file(const std::string& path, const formats::InputOptions& options) try {
  return measure(display_name(path), InputFile(path).bytes(), options);
} catch (const std::exception& failure) {
  return {.notes = describe_failure(failure, display_name(path))};
}

}  // namespace

StatsResult measure(const std::string& name, ByteView bytes, const formats::InputOptions& options) {
  InOrder<MeasuredDocument> documents;
  Diagnostics notes = formats::visit_documents(
      name, bytes, options, [&](const formats::Document& document, std::size_t number) {
        documents.put(number, measure_document(document));
      });
  return {std::move(documents).take(), std::move(notes)};
}

StatsResult measure(std::span<const std::string> paths, const formats::InputOptions& options) {
  StatsResult all;
  const auto measure_file = [&](std::size_t index) { return try_file(paths[index], options); };
  for (StatsResult& file : parallel_map(paths.size(), measure_file)) {
    std::ranges::move(file.documents, std::back_inserter(all.documents));
    std::ranges::move(file.notes, std::back_inserter(all.notes));
  }
  return all;
}

}  // namespace wavehone::driver
