// The part of `gpuprobe run` inside each process, which the loader calls: see rtld-audit(7). It
// only records. It has no C library, takes no lock, allocates nothing and keeps no file open.
#include "compilers.hpp"
#include "driver_calls.hpp"
#include "libraries.hpp"
#include "programs.hpp"
#include "thread_storage.hpp"

namespace gpuprobe::run {
namespace {

bool has_started;

const link_map* file_of_cookie(const uintptr_t* cookie) {
  return reinterpret_cast<const link_map*>(*cookie);
}

// The loader hands a constructor the process's arguments.
__attribute__((constructor)) void start(int, char** arguments, char** variables) {
  self.arguments = arguments;
  self.variables = variables;
  self.program = "";
  self.rank = -1;
  while (*variables++ != nullptr) continue;
  for (const auto* entry = reinterpret_cast<const ElfW(auxv_t)*>(variables);
       entry->a_type != AT_NULL; ++entry) {
    if (entry->a_type == AT_EXECFN) self.program = reinterpret_cast<const char*>(entry->a_un.a_val);
    if (entry->a_type == AT_BASE)
      has_started = entry->a_un.a_val == 0;  // by `ld.so PROGRAM`: not again
  }
  // Of launchers within each other, the inner one comes later.
  constexpr const char* kRanks[] = {"SLURM_PROCID", "PMIX_RANK", "PMI_RANK", "OMPI_COMM_WORLD_RANK",
                                    "RANK"};
  for (const char* name : kRanks) {
    const char* value = variable(name);
    if (value != nullptr && *value >= '0' && *value <= '9')
      self.rank = static_cast<int32_t>(number_in(value));
  }
  open_record();
  if (self.record == nullptr || arguments[0] == nullptr) return;
  count_program(self.program, -1);
  note_compiler();
}

}  // namespace
}  // namespace gpuprobe::run

using namespace gpuprobe::run;

extern "C" {

// The compiler may call these for any copy.
void* memcpy(void* to, const void* from, size_t count) {
  for (size_t i = 0; i < count; ++i)
    static_cast<volatile char*>(to)[i] = static_cast<const char*>(from)[i];
  return to;
}

void* memset(void* to, int value, size_t count) {
  for (size_t i = 0; i < count; ++i) static_cast<volatile char*>(to)[i] = static_cast<char>(value);
  return to;
}

#define EXPORTED __attribute__((visibility("default")))

// Even without a record it stays, since glibc has sized the thread-local storage by then.
EXPORTED unsigned la_version(unsigned version) {
  return version < LAV_CURRENT ? version : LAV_CURRENT;
}

EXPORTED char* la_objsearch(const char* name, uintptr_t* cookie, unsigned flag) {
  if (self.record != nullptr && flag == LA_SER_ORIG) on_search(name, file_of_cookie(cookie));
  return const_cast<char*>(name);
}

EXPORTED unsigned la_objopen(link_map* file, Lmid_t, uintptr_t*) {
  if (!has_started) make_room_for(file);
  if (self.record == nullptr) return 0;
  const char* name = base_name(file->l_name);
  if (may_be_nvidias(name)) on_library(file);
  // These tell which frameworks were used.
  if (equal(name, "libtorch_cuda.so") || equal(name, "xla_cuda_plugin.so") ||
      past(file->l_name, "/cupy/_core/core.") != nullptr) {
    Draft(Kind::loaded).text(absolute(file->l_name).characters).add();
  }
  if (after(name, "libcuda.so") != nullptr) return LA_FLG_BINDTO;
  const bool is_watched = after(name, "libc.so") != nullptr ||
                          (self.record->counts_functions != 0 && may_be_nvidias(name));
  return LA_FLG_BINDFROM | (is_watched ? LA_FLG_BINDTO : 0);
}

EXPORTED void la_activity(uintptr_t*, unsigned flag) {
  has_started = has_started || flag == LA_ACT_CONSISTENT;
}

EXPORTED unsigned la_objclose(uintptr_t* cookie) {
  on_unload(file_of_cookie(cookie));
  return 0;
}

// It is called for dlsym too.
EXPORTED uintptr_t la_symbind64(Elf64_Sym* symbol, unsigned, uintptr_t* user, uintptr_t* definer,
                                unsigned* flags, const char* name) {
  *flags |= LA_SYMB_NOPLTENTER | LA_SYMB_NOPLTEXIT;
  const Word real = symbol->st_value;
  const bool may_start_program =
      after(name, "exec") != nullptr || after(name, "posix_spawn") != nullptr;
  const bool may_be_cudas = after(name, "cu") != nullptr || after(name, "nvrtc") != nullptr;
  if (self.record == nullptr || real == 0 || (!may_start_program && !may_be_cudas)) return real;
  const char* library = base_name(file_of_cookie(definer)->l_name);
  if (may_start_program)
    return after(library, "libc.so") != nullptr
               ? wrap_program_function(file_of_cookie(definer), name, real)
               : real;
  if (after(library, "libcuda.so") != nullptr) {
    // A runtime that finds the driver loaded makes no search for it.
    if (after(name, "cuGetProcAddress") != nullptr) note_search(library, file_of_cookie(user));
    return wrap_driver_function(name, real);
  }
  const bool is_counted = self.record->counts_functions != 0 && may_be_nvidias(library) &&
                          ELF64_ST_TYPE(symbol->st_info) == STT_FUNC;
  return is_counted ? count_calls(name, real) : real;
}

}  // extern "C"
