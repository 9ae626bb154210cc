#include "formats/mir/yaml_reader.h"

#include <algorithm>
#include <map>
#include <span>
#include <variant>

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Support/YAMLParser.h>

#include "formats/mir/yaml_prefilter.h"
#include "mc/yaml_limits.h"
#include "support/limits.h"
#include "support/parallel.h"
#include "support/text.h"

namespace wavehone::formats::mir {
namespace {

namespace yaml = llvm::yaml;
constexpr auto npos = std::string_view::npos;

/// The value of `"key"="value"` in a list of attributes.
std::string attribute(std::string_view list, std::string_view key) {
  const std::string opening = fmt::format("\"{}\"=\"", key);
  const std::size_t start = list.find(opening);
  if (start == npos) return {};
  list.remove_prefix(start + opening.size());
  return std::string(list.substr(0, list.find('"')));
}

/// One of the numbers in an attribute such as `"key"="1,256"`.
std::optional<unsigned> number_in(std::string_view list, std::string_view key, std::size_t index) {
  const std::string value = attribute(list, key);
  const std::vector<std::string_view> items = split(value, ',');
  const auto number = index < items.size() ? parse_integer(trim(items[index])) : std::nullopt;
  if (!number || !std::in_range<std::uint16_t>(*number)) return {};
  return static_cast<unsigned>(*number);
}

/// From LLVM 23 on, a triple may name the processor: "amdgpu9.0a-amd-amdhsa" is for gfx90a. One
/// with a shorter version, as "amdgpu9.4", names only a family.
std::string processor_in(std::string_view triple) {
  constexpr std::string_view prefix = "amdgpu";
  const std::string_view architecture = triple.substr(0, triple.find_first_of("-\""));
  const std::size_t dot = architecture.find('.');
  if (!architecture.starts_with(prefix) || dot == npos || architecture.size() != dot + 3) return {};
  return fmt::format("gfx{}{}", architecture.substr(prefix.size(), dot - prefix.size()),
                     architecture.substr(dot + 1));
}

/// The lines of the embedded IR that give the triple, and define functions and their attributes.
class EmbeddedModule {
 public:
  static std::vector<std::string_view> lines_in(std::string_view module) {
    std::vector<std::string_view> lines;
    while (!module.empty()) {
      const std::string_view line = trim(take_line(module));
      if (line.starts_with("attributes #") || line.starts_with("define ") ||
          line.starts_with("target triple"))
        lines.push_back(line);
    }
    return lines;
  }

  void read(std::span<const std::string_view> lines) {
    for (const std::string_view line : lines) {
      if (line.starts_with("attributes #")) {
        groups_[split(line, ' ')[1]] = line;
      } else if (line.starts_with("target triple")) {
        processor_ = processor_in(line.substr(line.find('"') + 1));
      } else if (const std::size_t at = line.find('@'); at != npos) {
        const bool is_quoted = line.substr(at).starts_with("@\"");
        const std::string_view rest = line.substr(at + (is_quoted ? 2 : 1));
        functions_[rest.substr(0, rest.find(is_quoted ? '"' : '('))] = line;
      }
    }
  }

  void describe(FunctionDocument& function) const {
    function.cpu = processor_;
    const auto found = functions_.find(function.name);
    if (found == functions_.end()) return;
    std::string attributes(found->second);
    for (const std::string_view word : split(found->second, ' ')) {
      if (const auto group = groups_.find(word); group != groups_.end())
        attributes += group->second;
    }
    if (std::string own = attribute(attributes, "target-cpu"); !own.empty())
      function.cpu = std::move(own);
    function.features = attribute(attributes, "target-features");
    function.register_attributes = {
        .max_threads = number_in(attributes, "amdgpu-flat-work-group-size", 1),
        .min_waves = number_in(attributes, "amdgpu-waves-per-eu", 0),
        .vgprs = number_in(attributes, "amdgpu-num-vgpr", 0),
        .min_agprs = number_in(attributes, "amdgpu-agpr-alloc", 0),
        .max_agprs = number_in(attributes, "amdgpu-agpr-alloc", 1)};
    function.is_kernel = function.is_kernel || contains(found->second, " amdgpu_kernel ");
  }

 private:
  std::string processor_;  ///< of the triple
  std::map<std::string_view, std::string_view> functions_;
  std::map<std::string_view, std::string_view> groups_;
};

/// The keys that `Reader` needs and that the prefilter could otherwise remove.
constexpr std::string_view keys_read = "name body id class isEntryFunction scratchRSrcReg ieee";

/// A function, or the lines that matter of an LLVM IR module.
using Content = std::variant<FunctionDocument, std::vector<std::string_view>>;

class Reader {
 public:
  /// `piece` holds whole documents of `text`.
  Reader(std::string_view text, std::string_view piece)
      : text_(text), prefilter_(piece, keys_read), stream_(prefilter_.text(), sources_, false) {
    sources_.setDiagHandler(
        [](const llvm::SMDiagnostic& message, void* self) {
          auto& reader = *static_cast<Reader*>(self);
          if (reader.error_) return;
          const char* place = message.getLoc().getPointer();
          reader.error_.emplace(locate(reader.text_, reader.prefilter_.in_file({place, place})),
                                "malformed YAML: " + message.getMessage().str());
        },
        this);
  }

  std::vector<Content> read() && {
    std::vector<Content> contents;
    for (yaml::Document& document : stream_) {
      yaml::Node* root = document.getRoot();
      if (auto* mapping = llvm::dyn_cast_or_null<yaml::MappingNode>(root)) {
        contents.emplace_back(read_function(*mapping));
      } else if (llvm::isa_and_nonnull<yaml::BlockScalarNode>(root)) {
        contents.emplace_back(EmbeddedModule::lines_in(text_of(*root)));
      } else if (root != nullptr && !llvm::isa<yaml::NullNode>(root)) {
        refuse(text_of(*root), "expected a function or an LLVM IR module");
      }
      if (error_) break;
      entered_ = nullptr;
    }
    if (error_) throw Error(*error_);
    return contents;
  }

 private:
  [[nodiscard]] std::string_view text_of(const yaml::Node& node) const {
    const llvm::SMRange range = node.getSourceRange();
    return prefilter_.in_file({range.Start.getPointer(), range.End.getPointer()});
  }

  /// The text of a scalar, without its quotes.
  [[nodiscard]] std::string_view word_of(const yaml::Node& node) const {
    return llvm::isa<yaml::ScalarNode>(node) ? unquoted(trim(text_of(node))) : "";
  }

  static std::string value_of(yaml::Node* node) {
    auto* scalar = llvm::dyn_cast_or_null<yaml::ScalarNode>(node);
    llvm::SmallString<32> storage;
    return scalar == nullptr ? "" : scalar->getValue(storage).str();
  }

  void refuse(std::string_view place, const std::string& message) {
    if (!error_) error_.emplace(locate(text_, place), message);
  }

  /// LLVM's parser would skip unread nodes itself, but with unbounded recursion.
  void skip(yaml::Node* node) const {
    if (node == entered_ || mc::skip_yaml(node)) return;
    limits::yaml_depth.refuse(locate(text_, text_of(*node)));
  }

  template <typename Visit>
  void for_each_entry(yaml::Node* node, Visit visit) {
    auto* mapping = llvm::dyn_cast_or_null<yaml::MappingNode>(node);
    if (mapping == nullptr) return;
    for (yaml::KeyValueNode& entry : *mapping) {
      const std::string_view key = entry.getKey() != nullptr ? word_of(*entry.getKey()) : "";
      skip(entry.getKey());
      if (entry.getValue() != nullptr) visit(key, *entry.getValue());
      skip(entry.getValue());
    }
    entered_ = node;
  }

  void read_registers(yaml::Node& node, FunctionDocument& function) {
    auto* list = llvm::dyn_cast<yaml::SequenceNode>(&node);
    if (list == nullptr) return;
    for (yaml::Node& item : *list) {
      DeclaredRegister& declared = function.registers.emplace_back();
      for_each_entry(&item, [&](std::string_view key, yaml::Node& value) {
        if (key == "id") declared.id = word_of(value);
        if (key == "class") declared.class_name = word_of(value);
      });
      skip(&item);
    }
    entered_ = &node;
  }

  void read_mode(yaml::Node& node, ir::FloatMode& mode) {
    for_each_entry(&node, [&](std::string_view key, yaml::Node& value) {
      const bool is_set = value_of(&value) == "true";
      if (key == "ieee") mode.is_ieee = is_set;
      if (key == "dx10-clamp") mode.clamps_nan = is_set;
      if (key == "fp32-output-denormals") mode.keeps_denormal_results32 = is_set;
      if (key == "fp64-fp16-output-denormals") mode.keeps_denormal_results = is_set;
      if (key == "fp32-input-denormals") mode.keeps_denormal_sources32 = is_set;
      if (key == "fp64-fp16-input-denormals") mode.keeps_denormal_sources = is_set;
    });
  }

  FunctionDocument read_function(yaml::MappingNode& mapping) {
    FunctionDocument function{.place = text_of(mapping)};
    for_each_entry(&mapping, [&](std::string_view key, yaml::Node& value) {
      if (key == "name") {
        function.name = value_of(&value);
      } else if (key == "registers") {
        function.registers = prefilter_.take_registers_after(key);
        read_registers(value, function);
      } else if (key == "body" && llvm::isa<yaml::BlockScalarNode>(value)) {
        function.body = text_of(value);
      } else if (key == "body" && !value_of(&value).empty()) {
        refuse(text_of(value), "a body must be a block of lines, after 'body: |'");
      } else if (key == "machineFunctionInfo") {
        for_each_entry(&value, [&](std::string_view inner, yaml::Node& setting) {
          if (inner == "isEntryFunction") function.is_kernel = value_of(&setting) == "true";
          if (inner == "scratchRSrcReg") function.scratch_descriptor = value_of(&setting);
          if (inner == "mode") read_mode(setting, function.float_mode);
        });
      }
    });
    if (function.name.empty()) refuse(function.place, "this function has no name");
    return function;
  }

  std::string_view text_;
  YamlPrefilter prefilter_;
  llvm::SourceMgr sources_;
  yaml::Stream stream_;
  const yaml::Node* entered_ = nullptr;  ///< the mapping or list that was read through last
  std::optional<Error> error_;
};

/// No YAML construct crosses the end of a document, so the pieces can be parsed in parallel.
std::vector<std::string_view> pieces_of(std::string_view text) {
  constexpr std::size_t min_bytes = 128 << 10;
  constexpr std::string_view end_of_document = "\n...\n";
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    const std::size_t end = text.find(end_of_document, min_bytes);
    pieces.push_back(text.substr(0, end == npos ? npos : end + end_of_document.size()));
    text.remove_prefix(pieces.back().size());
  }
  return pieces;
}

}  // namespace

bool is_mir(std::string_view text) {
  for (text = without_byte_order_mark(text); !text.empty();) {
    const std::string_view line = trim(text.substr(0, text.find('\n')));
    if (!line.empty() && !line.starts_with('#')) {
      if (!line.starts_with("name:")) return line.starts_with("---");
      const std::size_t body = text.find("\nbody:");
      return body != npos && trim(text.substr(body + 6, 40)).starts_with('|');
    }
    text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
  }
  return false;
}

std::vector<FunctionDocument> read_functions(std::string_view text) {
  const std::vector<std::string_view> pieces = pieces_of(text);
  const auto read_piece = [&](std::size_t index) { return Reader(text, pieces[index]).read(); };
  std::vector<FunctionDocument> functions;
  EmbeddedModule definitions;
  std::size_t described = 0;
  const auto describe_rest = [&] {
    const auto rest = std::span(functions).subspan(std::exchange(described, functions.size()));
    parallel_for(rest.size(), [&](std::size_t index) { definitions.describe(rest[index]); });
  };
  for (std::vector<Content>& contents : parallel_map(pieces.size(), read_piece)) {
    for (Content& content : contents) {
      if (auto* function = std::get_if<FunctionDocument>(&content)) {
        functions.push_back(std::move(*function));
      } else {
        describe_rest();  // a module describes only the functions after it
        definitions.read(std::get<1>(content));
      }
    }
  }
  describe_rest();
  return functions;
}

Location locate(std::string_view text, std::string_view part) {
  if (std::less()(part.data(), text.data()) || std::less()(text.data() + text.size(), part.data()))
    return {};
  const std::string_view before =
      text.substr(0, static_cast<std::size_t>(part.data() - text.data()));
  const std::size_t start = before.rfind('\n') + 1;
  constexpr std::size_t max_excerpt = 400;
  const std::string_view line = trim(text.substr(start, text.find('\n', start) - start));
  return {.line = static_cast<unsigned>(std::ranges::count(before, '\n') + 1),
          .column = static_cast<unsigned>(before.size() - start + 1),
          .excerpt = std::string(line.substr(0, max_excerpt))};
}

}  // namespace wavehone::formats::mir
