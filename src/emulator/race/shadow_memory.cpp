#include "emulator/race/shadow_memory.h"

#include <llvm/ADT/STLExtras.h>

namespace wavehone::emulator::race {
namespace {

using Records = llvm::SmallVectorImpl<AccessRecord>;

/// Drops what a later access of the same wave, timeline and ordering stands for: any access that
/// races with the earlier access also races with the later access.
void compact(Records& records) {
  struct Covered {
    ByteMask bytes = 0;
    ByteMask overwritten = 0;
  };
  llvm::SmallDenseMap<unsigned, Covered, 16> covered;
  for (AccessRecord& record : llvm::reverse(records)) {
    Covered& later = covered[record.wave << 16U | record.timeline << 8U |
                             static_cast<unsigned>(record.ordering)];
    record.overwritten &= ~later.overwritten;
    record.bytes = (record.bytes & ~later.bytes) | record.overwritten;
    later.bytes |= record.bytes;
    later.overwritten |= record.overwritten;
  }
  llvm::erase_if(records, [](const AccessRecord& record) { return record.bytes == 0; });
  records.reserve(2 * records.size());
}

/// Makes room for one more record, without growing a list that is mostly redundant.
void make_room(Records& records) {
  constexpr std::size_t min_compacted = 24;
  if (records.size() == records.capacity() && records.size() >= min_compacted) compact(records);
}

/// Completes a copy of the access's model with the `bytes` that `run` has in the line at `base`.
void place(AccessRecord& record, const ByteRun& run, std::uint64_t base, ByteMask bytes) {
  record.bytes = record.span = bytes;
  record.first_lane = run.lane;
  record.lane_bytes = run.lane_bytes;
  if (base <= run.address) return;
  const auto skipped = static_cast<std::uint32_t>(base - run.address);
  record.first_lane += skipped / run.lane_bytes;
  record.phase = skipped % run.lane_bytes;
}

/// The bytes that still hold what `wave` wrote there. Another wave's write of the same value
/// cannot change what `wave` reads.
ByteMask own_values(const Records& writes, unsigned wave) {
  ByteMask bytes = 0;
  for (const AccessRecord& write : writes) {
    if (write.wave == wave && !write.access->loads_to_lds && !write.access->is_asynchronous())
      bytes |= write.bytes & ~write.overwritten;
  }
  return bytes;
}

/// The `bytes` of the line at `base` that the transfer changes. Where lanes write the same byte,
/// the last lane's value counts.
ByteMask changed_bytes(const Transfer& transfer, std::uint64_t base, ByteMask bytes) {
  ByteMask changed = 0;
  for (const ByteRun& run : llvm::reverse(transfer.runs)) {
    const std::uint64_t end = std::min(run.address + run.size, base + line_bytes);
    for (std::uint64_t at = std::max(run.address, base); at < end; ++at) {
      const ByteMask byte = bytes & ByteMask{1} << (at - base);
      if (run.contents[at - run.address] != run.stored[at - run.address]) changed |= byte;
      bytes &= ~byte;
    }
    if (bytes == 0) break;
  }
  return changed;
}

/// Whether `later` may reach the bytes before an unfinished access of its own wave does.
bool may_overtake(const Footprint& later, const Footprint& earlier, Space space) {
  if (!earlier.is_asynchronous() && !later.is_asynchronous()) {
    // A load to LDS uses another queue than the LDS instructions.
    return earlier.loads_to_lds && !later.loads_to_lds && space == Space::lds;
  }
  if (earlier.queue == Queue::tensor || later.queue == Queue::tensor)
    return earlier.queue != later.queue;
  // The other asynchronous copies keep their order in global memory, but not in LDS.
  return space == Space::lds || earlier.is_asynchronous() != later.is_asynchronous();
}

Race race_at(ByteMask bytes, const AccessRecord& access, const AccessRecord& earlier,
             bool earlier_writes) {
  const auto byte = static_cast<unsigned>(std::countr_zero(bytes));
  return {byte, access.lane_at(byte), earlier, earlier_writes};
}

bool has_read(const Records& reads, unsigned wave, const Footprint* access, std::uint64_t byte) {
  return llvm::any_of(reads, [&](const AccessRecord& read) {
    return read.wave == wave && read.access == access && (read.span >> byte & 1U) != 0;
  });
}

}  // namespace

void ShadowMemory::reset(HappensBefore& order) {
  order_ = &order;
  pages_.clear();
  last_page_ = nullptr;
  first_epoch_ = ++epoch_;
}

ShadowMemory::Page& ShadowMemory::page_at(std::uint64_t number) {
  Page*& page = pages_[number];
  if (page != nullptr) return *page;
  if (pool_.size() < pages_.size()) pool_.push_back(std::make_unique<Page>());
  page = pool_[pages_.size() - 1].get();
  return *page;
}

ShadowMemory::Line& ShadowMemory::line_at(std::uint64_t number) {
  if (last_page_ == nullptr || last_number_ != number / page_lines) {
    last_number_ = number / page_lines;
    last_page_ = &page_at(last_number_);
  }
  Line& line = (*last_page_)[number % page_lines];
  if (line.epoch != epoch_) drop_retired(line);
  return line;
}

void ShadowMemory::drop_retired(Line& line) const {
  const auto filter = [&](Records& records) {
    if (line.epoch < first_epoch_) records.clear();
    llvm::erase_if(records,
                   [&](const AccessRecord& each) { return order_->is_retired(each.event()); });
    ByteMask bytes = 0;
    for (const AccessRecord& record : records) bytes |= record.bytes;
    return bytes;
  };
  line.read = filter(line.reads);
  line.written = filter(line.writes);
  line.epoch = epoch_;
}

std::optional<Race> ShadowMemory::access(const Transfer& transfer, const AccessRecord& model,
                                         bool is_recorded) {
  std::optional<Race> race;
  const auto visit = [&](const ByteRun& run, std::uint64_t number, ByteMask bytes) {
    Line& line = line_at(number);
    const std::uint64_t base = number * line_bytes;
    if (((line.written | (transfer.is_write ? line.read : 0)) & bytes) != 0 && !race) {
      AccessRecord record = model;
      place(record, run, base, bytes);
      race = transfer.is_write ? check_write(line, record, changed_bytes(transfer, base, bytes))
                               : check_read(line, record);
      if (race) race->address += base;
      // Acquiring after the check keeps an atomic from hiding its race with a plain write.
      if (record.ordering != Ordering::plain) synchronise(line, record, transfer.is_write);
    }
    if (!is_recorded) return;
    Records& records = transfer.is_write ? line.writes : line.reads;
    make_room(records);
    records.push_back(model);
    place(records.back(), run, base, bytes);
    (transfer.is_write ? line.written : line.read) |= bytes;
  };
  for (const ByteRun& run : transfer.runs)
    for_each_line(run, [&](std::uint64_t number, ByteMask bytes) { visit(run, number, bytes); });
  return race;
}

/// An access that returns a value acquires from the last write of each byte.
void ShadowMemory::synchronise(const Line& line, const AccessRecord& access, bool is_write) {
  ByteMask left = access.bytes & line.written;
  for (const AccessRecord& write : llvm::reverse(line.writes)) {
    if (left == 0) return;
    if ((write.bytes & left) == 0) continue;
    left &= ~write.bytes;
    if (!access.access->results.empty()) order_->acquire(access.wave, write.event());
    if (is_write && access.access->is_atomic)
      order_->continue_release(access.event(), write.event());
  }
}

bool ShadowMemory::is_unordered(const AccessRecord& earlier, const AccessRecord& access) const {
  if (order_->precedes(earlier.event(), access.wave)) return false;
  if (earlier.wave == access.wave) return may_overtake(*access.access, *earlier.access, space_);
  if (earlier.ordering == Ordering::synchronising || access.ordering == Ordering::synchronising)
    return false;
  return earlier.ordering == Ordering::plain || access.ordering == Ordering::plain;
}

std::optional<Race> ShadowMemory::check_read(const Line& line, const AccessRecord& read) const {
  for (const AccessRecord& write : llvm::reverse(line.writes)) {
    ByteMask bytes = write.bytes & read.bytes;
    if (bytes == 0 || !is_unordered(write, read)) continue;
    if (write.ordering == Ordering::plain && !read.access->is_asynchronous())
      bytes &= write.overwritten | ~own_values(line.writes, read.wave);
    if (bytes == 0) continue;
    Race race = race_at(bytes, read, write, true);
    race.is_replicated = has_read(line.reads, write.wave, read.access, race.address);
    return race;
  }
  return {};
}

std::optional<Race> ShadowMemory::check_write(Line& line, const AccessRecord& write,
                                              ByteMask changed) const {
  for (AccessRecord& other : llvm::reverse(line.writes)) {
    ByteMask bytes = other.bytes & write.bytes;
    if (bytes == 0 || (other.wave == write.wave && other.time == write.time)) continue;
    other.overwritten |= bytes & changed;
    if (other.ordering == Ordering::plain && write.ordering == Ordering::plain)
      bytes &= other.overwritten;
    if (bytes != 0 && is_unordered(other, write)) return race_at(bytes, write, other, true);
  }
  for (const AccessRecord& read : llvm::reverse(line.reads)) {
    ByteMask bytes = read.bytes & write.bytes;
    if (bytes == 0 || !is_unordered(read, write)) continue;
    if (write.ordering == Ordering::plain) bytes &= ~own_values(line.writes, read.wave);
    if (bytes == 0) continue;
    Race race = race_at(bytes, write, read, false);
    race.is_replicated = has_read(line.reads, write.wave, read.access, race.address);
    return race;
  }
  return {};
}

}  // namespace wavehone::emulator::race
