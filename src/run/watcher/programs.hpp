// The programs that a process starts. Each start counts one up, and the watcher in the new program
// counts one down. What remains could not be watched, whatever the reason.
#pragma once

#include <stdarg.h>

#include "symbols.hpp"
#include "wrappers.hpp"

namespace gpuprobe::run {

inline Entry* count_program(const char* path, int64_t count) {
  return Draft(Kind::program).text(base_name(path)).add(count);
}

template <size_t kPath>
int on_program(const Call& call) {
  Entry* entry = call.arguments[kPath] != 0 ? count_program(call.pointer<char>(kPath), 1) : nullptr;
  const int error = call.make();
  if (error != 0) add_to(entry, -1);
  return error;
}

constexpr Watched kProgramFunctions[] = {
    {"execve", on_program<0>},  {"execv", on_program<0>},       {"execvp", on_program<0>},
    {"execvpe", on_program<0>}, {"posix_spawn", on_program<1>}, {"posix_spawnp", on_program<1>}};

/// execl, execle or execlp. A list of any length cannot be handed on, so it goes as an array to
/// execv, execve or execvp.
template <char kLastLetter>
class ListedExec {
 public:
  /// That of a second C library, in another namespace, is left as it is.
  static Word wrap(Word real, Word with_array) {
    if (with_array_ == 0) with_array_ = with_array;
    return with_array != 0 && with_array_ == with_array ? word(&call) : real;
  }

 private:
  static inline Word with_array_;

  static int call(const char* path, ...) {
    va_list rest;
    va_start(rest, path);
    size_t count = 1;
    while (va_arg(rest, Word) != 0) ++count;
    const Word variables = kLastLetter == 'e' ? va_arg(rest, Word) : 0;
    va_end(rest);
    auto* list = static_cast<Word*>(__builtin_alloca(count * sizeof(Word)));
    va_start(rest, path);
    for (size_t i = 0; i < count; ++i) list[i] = va_arg(rest, Word);
    va_end(rest);
    return on_program<0>({nullptr, with_array_, {word(path), word(list), variables}, nullptr});
  }
};

inline Word wrap_program_function(const link_map* libc, const char* name, Word real) {
  if (equal(name, "execl")) return ListedExec<'l'>::wrap(real, function_in(libc, "execv"));
  if (equal(name, "execle")) return ListedExec<'e'>::wrap(real, function_in(libc, "execve"));
  if (equal(name, "execlp")) return ListedExec<'p'>::wrap(real, function_in(libc, "execvp"));
  return wrap(kProgramFunctions, name, real);
}

}  // namespace gpuprobe::run
