// What a probe says to GpuProbe. Plain C library calls only, so that a probe compiles in a blink.
//
//   int main() {
//     if (!control_is_right()) return probe::unknown("the control is wrong");
//     return case_is_right() ? probe::absent() : probe::present("wrong by %g", error);
//   }
#ifndef GPUPROBE_PROBE_H
#define GPUPROBE_PROBE_H

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __linux__
#include <link.h>
#endif

#if defined(__GNUC__) && !defined(_WIN32)
#define PROBE_PRINTF(index) __attribute__((format(printf, index, (index) + 1)))
#else
#define PROBE_PRINTF(index)
#endif

namespace probe {
namespace detail {

// One tagged line, on a line of its own: drivers and shims write to standard output too.
inline void vsay(const char* field, const char* format, va_list arguments) {
  char text[2048];
  vsnprintf(text, sizeof text, format, arguments);  // NOLINT(clang-analyzer-valist.Uninitialized)
  for (char* c = text; *c != '\0'; ++c) {
    if (static_cast<unsigned char>(*c) < ' ') *c = ' ';
  }
  printf("\n@gpuprobe:%s %s\n", field, text);
  fflush(stdout);
}

PROBE_PRINTF(2) inline void say(const char* field, const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsay(field, format, arguments);
  va_end(arguments);
}

// A cached verdict holds only while these files stay as they are.
inline void say_loaded_libraries() {
#ifdef __linux__
  dl_iterate_phdr(
      [](dl_phdr_info* object, size_t, void*) {
        if (object->dlpi_name[0] == '/') say("loaded", "%s", object->dlpi_name);
        return 0;
      },
      nullptr);
#endif
}

}  // namespace detail

#define PROBE_VERDICT(verdict)                                      \
  PROBE_PRINTF(1) inline int verdict(const char* format, ...) {     \
    detail::say_loaded_libraries();                                 \
    va_list arguments;                                              \
    va_start(arguments, format);                                    \
    detail::vsay(#verdict, format, arguments);                      \
    va_end(arguments);                                              \
    return 0;                                                       \
  }                                                                 \
  template <class String>                                           \
  auto verdict(const String& why)->decltype((void)why.c_str(), 0) { \
    return verdict("%s", why.c_str());                              \
  }

// The verdicts, to return from main. Each takes a printf format or a std::string.
PROBE_VERDICT(present)  // the defect is there
PROBE_VERDICT(absent)
PROBE_VERDICT(unknown)  // could not tell
#undef PROBE_VERDICT

inline int absent() { return absent("%s", ""); }

// Evidence for the report.
PROBE_PRINTF(1) inline void note(const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  detail::vsay("note", format, arguments);
  va_end(arguments);
}

// The version that a loaded library gives for itself. Name the library under test first, before
// touching the GPU: a build from a profile runs the probe only this far, to compare versions.
PROBE_PRINTF(2) inline void library(const char* name, const char* format, ...) {
  char version[256];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(version, sizeof version, format, arguments);  // NOLINT(clang-analyzer-valist.*)
  va_end(arguments);
  detail::say("library", "%s %s", name, version);
  if (getenv("PROBE_VERSION_ONLY") != nullptr) exit(absent());
}

// For a probe declared with CRASH_IS_DEFECT: a crash after this call is the defect.
inline void control_passed() {
  detail::say_loaded_libraries();
  detail::say("control", "passed");
}

}  // namespace probe

#endif  // GPUPROBE_PROBE_H
