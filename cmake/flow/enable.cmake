# The parts of gpuprobe_enable_cuda() that need not run in the caller's own scope.

# Stops if the macro was called inside <function>. A folder added from within a function inherits
# that function's name, and is at file scope all the same.
function(_gpuprobe_require_file_scope function)
  get_directory_property(parent PARENT_DIRECTORY)
  set(inherited "")
  if(parent)
    get_directory_property(inherited DIRECTORY "${parent}" DEFINITION CMAKE_CURRENT_FUNCTION)
  endif()
  if(NOT function STREQUAL "" AND NOT function STREQUAL inherited)
    message(
      FATAL_ERROR
      "gpuprobe_enable_cuda: called inside the function ${function}(). CMake enables a language "
      "only at file scope: call it in the highest folder that links CUDA code."
    )
  endif()
  if(NOT CMAKE_SYSTEM_NAME OR CMAKE_SCRIPT_MODE_FILE)
    message(FATAL_ERROR "gpuprobe_enable_cuda: call project() first.")
  endif()
endfunction()

# Sets <out> to the entries of a list that a project wrote, and stops on one that is not understood.
function(_gpuprobe_project_entries out what text)
  _gpuprobe_list_entries(entries "${text}")
  _gpuprobe_read_entries(read "${entries}" 90)
  if(NOT read_unknown STREQUAL "")
    _gpuprobe_unshield(unknown "${read_unknown}")
    message(FATAL_ERROR "${what}: not an architecture: ${unknown}")
  endif()
  set(${out} "${entries}" PARENT_SCOPE)
endfunction()

# Surveys into a new scope, and says what was found.
macro(_gpuprobe_open_scope optional specific default_entries)
  _gpuprobe_new_scope()
  set(_GPUPROBE_SCOPE ${_GPUPROBE_SCOPE} PARENT_SCOPE)
  _gpuprobe_set(report_folder "${CMAKE_CURRENT_BINARY_DIR}")
  set(GPUPROBE_REPORT_FILE "${CMAKE_CURRENT_BINARY_DIR}/gpuprobe-report.json" PARENT_SCOPE)
  set(GPUPROBE_SUMMARY_FILE "${CMAKE_CURRENT_BINARY_DIR}/gpuprobe-summary.txt" PARENT_SCOPE)
  _gpuprobe_survey(${optional} ${specific} "${default_entries}")
  _gpuprobe_machine_lines(lines)
  _gpuprobe_announce("${lines}")
endmacro()

# Probes that were checked before CUDA was enabled belong in config.h too.
function(_gpuprobe_inherit_verdicts earlier_scope)
  set(scope ${_GPUPROBE_SCOPE})
  set(_GPUPROBE_SCOPE "${earlier_scope}")
  _gpuprobe_load(enable_called checked)
  if(enable_called)
    return()
  endif()
  list(TRANSFORM checked PREPEND verdict. OUTPUT_VARIABLE verdicts)
  _gpuprobe_load(${verdicts})
  set(_GPUPROBE_SCOPE ${scope})
  _gpuprobe_save(checked ${verdicts})
endfunction()

function(_gpuprobe_before_enabling function)
  _gpuprobe_require_file_scope("${function}")
  cmake_parse_arguments(PARSE_ARGV 1 arg "OPTIONAL;SPECIFIC" "" "DEFAULT")
  _gpuprobe_reject_unknown(gpuprobe_enable_cuda arg)
  _gpuprobe_project_entries(default_entries "gpuprobe_enable_cuda(DEFAULT)" "${arg_DEFAULT}")
  set(earlier_scope "${_GPUPROBE_SCOPE}")
  _gpuprobe_open_scope(${arg_OPTIONAL} ${arg_SPECIFIC} "${default_entries}")
  _gpuprobe_inherit_verdicts("${earlier_scope}")
  _gpuprobe_set(enable_called TRUE)

  _gpuprobe_machine_macros(macros)
  _gpuprobe_export_macros(GPUPROBE_ macros)
  _gpuprobe_load(architectures cuda_usable)
  set(GPUPROBE_RESOLVED_ARCHITECTURES "${architectures}" PARENT_SCOPE)
  if(cuda_usable AND NOT CMAKE_CUDA_COMPILER_LOADED)
    _gpuprobe_prepare_language(target)
    _gpuprobe_load(cuda_renamed)
    if(cuda_renamed) # a toolchain file's variable would hide the cache's
      set(CMAKE_CUDA_COMPILER "$CACHE{CMAKE_CUDA_COMPILER}" PARENT_SCOPE)
    endif()
    if(target)
      set(CMAKE_CUDA_ARCHITECTURES ${target} PARENT_SCOPE)
    endif()
  endif()
endfunction()

function(_gpuprobe_after_enabling)
  _gpuprobe_finish_language()
  _gpuprobe_load(architectures chosen)
  set(CMAKE_CUDA_ARCHITECTURES "${architectures}" PARENT_SCOPE)
  set(_GPUPROBE_APPLIED "${architectures}" PARENT_SCOPE)
  set(_GPUPROBE_CHOSEN "${chosen}" PARENT_SCOPE)
  _gpuprobe_announce("")
endfunction()
