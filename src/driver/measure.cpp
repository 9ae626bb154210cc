#include "driver/measure.h"

#include "formats/open.h"

namespace wavehone::driver {

Measured measure(const std::string& name, ByteView bytes, const formats::InputOptions& options) {
  Measured measured;
  const auto visit = [&](const formats::Document& input) {
    MeasuredDocument& document = measured.documents.emplace_back(MeasuredDocument{input.name()});
    for (const ir::Function& function : input.module().functions) {
      analysis::Statistics figures = analysis::measure(function);
      if (figures.instructions != 0) document.functions.push_back(std::move(figures));
    }
    return std::optional<Bytes>();
  };
  measured.notes = formats::edit_documents(name, bytes, options, visit).notes;
  return measured;
}

}  // namespace wavehone::driver
