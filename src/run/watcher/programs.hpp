// The programs that a process starts. Each start counts one up, and the watcher in the new program
// counts one down. What remains could not be watched, whatever the reason.
#pragma once

#include <stdarg.h>

#include "wrappers.hpp"

namespace gpuprobe::run {

inline Entry* count_program(const char* path, int64_t count) {
  return Draft(Kind::program).text(base_name(path)).add(count);
}

template <class Start>
int start_program(const char* path, const Start& start) {
  Entry* entry = path != nullptr ? count_program(path, 1) : nullptr;
  const int error = start();
  if (error != 0) add_to(entry, -1);
  return error;
}

template <size_t kPath>
int on_program(const Call& call) {
  return start_program(call.pointer<char>(kPath), [&] { return call.make(); });
}

constexpr Watched kProgramFunctions[] = {
    {"execve", on_program<0>},  {"execv", on_program<0>},       {"execvp", on_program<0>},
    {"execvpe", on_program<0>}, {"posix_spawn", on_program<1>}, {"posix_spawnp", on_program<1>}};

/// execl, execle or execlp, whose arguments may be more than a wrapper hands on.
template <char kLastLetter>
class ListedExec {
 public:
  /// That of a second C library, in another namespace, is left as it is.
  static Word wrap(Word real) {
    if (real_ == 0) real_ = real;
    return real_ == real ? word(&call) : real;
  }

 private:
  static constexpr size_t kMost = 256;  // twice what C promises of a call
  static inline Word real_;

  template <size_t... kPlaces>
  static int hand_on(const char* path, const Word* list, std::index_sequence<kPlaces...>) {
    return reinterpret_cast<int (*)(const char*, ...)>(real_)(path, list[kPlaces]...);
  }

  static int call(const char* path, ...) {
    Word list[kMost]{};
    size_t count = 0;
    va_list rest;
    va_start(rest, path);
    while (count + 1 < kMost && (list[count++] = va_arg(rest, Word)) != 0) continue;
    if (kLastLetter == 'e') list[count] = va_arg(rest, Word);
    va_end(rest);
    if (list[count - 1] != 0) return -1;
    return start_program(path,
                         [&] { return hand_on(path, list, std::make_index_sequence<kMost>()); });
  }
};

inline Word wrap_program_function(const char* name, Word real) {
  if (equal(name, "execl")) return ListedExec<'l'>::wrap(real);
  if (equal(name, "execle")) return ListedExec<'e'>::wrap(real);
  if (equal(name, "execlp")) return ListedExec<'p'>::wrap(real);
  return wrap(kProgramFunctions, name, real);
}

}  // namespace gpuprobe::run
