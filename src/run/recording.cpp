#include "recording.hpp"

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <memory>
#include <random>
#include <stdexcept>

#include "support/paths.hpp"

namespace gpuprobe::run {
namespace {

void require(bool has_worked) {
  if (!has_worked)
    throw std::runtime_error(std::string("the record cannot be kept: ") + std::strerror(errno));
}

std::string new_name() {
  std::random_device random;
  return "gpuprobe-" + std::to_string(random()) + std::to_string(random());
}

}  // namespace

MemoryFile::MemoryFile(const std::string& name, size_t size)
    : descriptor_(static_cast<int>(syscall(SYS_memfd_create, name.c_str(), 1U /* MFD_CLOEXEC */))) {
  rlimit limit{};
  require(descriptor_ >= 0 && fchmod(descriptor_, S_IRUSR | S_IWUSR) == 0 &&
          getrlimit(RLIMIT_FSIZE, &limit) == 0);
  // The limit holds for a file in memory too, and passing it would end this process by a signal.
  if (limit.rlim_cur < size)
    throw std::runtime_error("the record takes " + std::to_string(size >> 20U) +
                             " MiB, which `ulimit -f` does not allow");
  require(ftruncate(descriptor_, static_cast<off_t>(size)) == 0);
}

MemoryFile::~MemoryFile() { close(descriptor_); }

void MemoryFile::write(const void* bytes, size_t count) const {
  require(pwrite(descriptor_, bytes, count, 0) == static_cast<ssize_t>(count));
}

std::string path_of_descriptor(int descriptor) {
  return inspect::Tree().real("/proc/self") + "/fd/" + std::to_string(descriptor);
}

Recording::Recording(bool counts_functions) : name_(new_name()), file_(name_, Record::kSize) {
  const uint32_t header[] = {sizeof(Record), 0, counts_functions ? 1U : 0U};
  static_assert(sizeof header == offsetof(Record, slots));
  file_.write(header, sizeof header);
}

std::vector<Event> Recording::events(bool& is_whole) const {
  const auto read = [&](void* to, size_t count, size_t place) {
    return pread(file_.descriptor(), to, count, static_cast<off_t>(place)) ==
           static_cast<ssize_t>(count);
  };
  const auto record = std::make_unique<Record>();
  require(read(record.get(), sizeof(Record), 0));
  is_whole = record->is_full == 0;
  std::vector<uint32_t> places;
  std::copy_if(std::begin(record->slots), std::end(record->slots), std::back_inserter(places),
               [](uint32_t place) { return place != 0; });
  std::sort(places.begin(), places.end());

  std::vector<Event> events;
  size_t end = sizeof(Record);
  for (const uint32_t place : places) {
    Entry entry{};
    std::string texts;
    if (place < end || !read(&entry, sizeof entry, place) || entry.length > Entry::kMostText ||
        !read(texts.assign(entry.length, '\0').data(), entry.length, place + sizeof entry)) {
      is_whole = false;
      continue;
    }
    end = place + sizeof entry + entry.length;
    events.push_back({entry, inspect::split(texts, std::string(1, '\0'))});
    if (!events.back().texts.empty()) events.back().texts.pop_back();
  }
  return events;
}

}  // namespace gpuprobe::run
