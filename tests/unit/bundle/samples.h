// Writes bundles and host files for tests. It shares no code with the reader under test.
#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include <llvm/ADT/StringExtras.h>
#include <llvm/BinaryFormat/ELF.h>
#include <llvm/Support/Compression.h>
#include <llvm/Support/MD5.h>

#include "support/bytes.h"

namespace wavehone::samples {

using Format = llvm::compression::Format;

/// Bytes that do not compress.
inline Bytes noise(std::size_t size) {
  std::mt19937 generator(size);
  Bytes bytes(size, '\0');
  for (char& byte : bytes) byte = static_cast<char>(generator());
  return bytes;
}

inline Bytes padded(Bytes bytes, std::uint64_t alignment = 4096, char filler = '\0') {
  bytes.resize(align_up(bytes.size(), alignment), filler);
  return bytes;
}

inline llvm::ELF::Elf64_Ehdr elf_header(std::uint16_t machine) {
  using namespace llvm::ELF;
  return {.e_ident = {0x7f, 'E', 'L', 'F', ELFCLASS64, ELFDATA2LSB, EV_CURRENT},
          .e_type = ET_DYN,
          .e_machine = machine};
}

/// A container looks no further into a member than its header.
inline Bytes code_object(ByteView body) {
  Bytes bytes;
  append(bytes, elf_header(llvm::ELF::EM_AMDGPU));
  return bytes.append(body);
}

struct Entry {
  std::string identifier;
  Bytes contents;
};

inline Entry host_entry() { return {"host-x86_64-unknown-linux-gnu-", ""}; }

inline Entry gpu_entry(const std::string& target, ByteView body) {
  return {"hipv4-amdgcn-amd-amdhsa--" + target, code_object(body)};
}

/// Where the table gives an entry's offset, which its size follows.
inline std::uint64_t row_offset(const std::vector<Entry>& entries, std::size_t index) {
  std::uint64_t offset = 32;
  for (std::size_t row = 0; row < index; ++row) offset += 24 + entries[row].identifier.size();
  return offset;
}

inline Bytes bundle(const std::vector<Entry>& entries, std::uint64_t alignment = 256) {
  Bytes bytes = "__CLANG_OFFLOAD_BUNDLE__";
  append<std::uint64_t>(bytes, entries.size());
  for (const Entry& entry : entries) {
    append<std::uint64_t>(bytes, 0);
    append<std::uint64_t>(bytes, entry.contents.size());
    append<std::uint64_t>(bytes, entry.identifier.size());
    bytes += entry.identifier;
  }
  for (std::size_t index = 0; index < entries.size(); ++index) {
    bytes = padded(bytes, alignment);
    store<std::uint64_t>(bytes, row_offset(entries, index), bytes.size());
    bytes += entries[index].contents;
  }
  return bytes;
}

inline Bytes compressed(ByteView contents, std::uint16_t version = 3, Format format = Format::Zstd,
                        int level = 3) {
  llvm::SmallVector<std::uint8_t> stream;
  llvm::compression::compress({format, level}, llvm::arrayRefFromStringRef(contents), stream);
  Bytes bytes = "CCOB";
  append(bytes, version);
  append<std::uint16_t>(bytes, format == Format::Zlib ? 0 : 1);
  if (version == 3) {
    append<std::uint64_t>(bytes, 32 + stream.size());
    append<std::uint64_t>(bytes, contents.size());
  } else {
    if (version == 2) append<std::uint32_t>(bytes, 24 + stream.size());
    append<std::uint32_t>(bytes, contents.size());
  }
  append(bytes, llvm::MD5::hash(llvm::arrayRefFromStringRef(contents)).low());
  return bytes.append(stream.begin(), stream.end());
}

/// An x86-64 file with a section called `name` for each of `sections`. The first is at 0x1000.
inline Bytes host(const std::vector<Bytes>& sections, const std::string& name = ".hip_fatbin") {
  using namespace llvm::ELF;
  Bytes bytes = padded(Bytes(sizeof(Elf64_Ehdr), '\0') + '\0' + name + '\0');
  std::vector<Elf64_Shdr> headers{
      {}, {.sh_type = SHT_STRTAB, .sh_offset = sizeof(Elf64_Ehdr), .sh_size = name.size() + 2}};
  for (const Bytes& contents : sections) {
    headers.push_back({.sh_name = 1,
                       .sh_type = SHT_PROGBITS,
                       .sh_offset = bytes.size(),
                       .sh_size = contents.size()});
    bytes += contents;
  }
  Elf64_Ehdr header = elf_header(EM_X86_64);
  header.e_shoff = bytes.size();
  header.e_shentsize = sizeof(Elf64_Shdr);
  header.e_shnum = headers.size();
  header.e_shstrndx = 1;
  store(bytes, 0, header);
  for (const Elf64_Shdr& section : headers) append(bytes, section);
  return bytes;
}

}  // namespace wavehone::samples
