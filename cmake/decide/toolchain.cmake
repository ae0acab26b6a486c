# Reads what compilers print, and names what is wrong with a toolchain.

# Sets <out> to "12.4.131" from the --version of nvcc or ptxas, or to "".
function(_gpuprobe_read_cuda_version out text)
  _gpuprobe_capture(version "release [0-9.]+, V([0-9]+\\.[0-9]+\\.[0-9]+)" "${text}")
  set(${out} "${version}" PARENT_SCOPE)
endfunction()

# Sets <prefix>_targets, _standards, _per_thread_stream and _extended_lambda from nvcc --help.
# Only its lists of allowed values count: its examples name targets too.
function(_gpuprobe_read_nvcc_help prefix text)
  string(REGEX MATCHALL "Allowed values for this option:[^.]*" allowed "${text}")
  _gpuprobe_capture_all(targets "'sm_([0-9]+[af]?)'" "${allowed}")
  _gpuprobe_capture_all(standards "'c\\+\\+([0-9][0-9])'" "${allowed}")
  _gpuprobe_sorted(targets ${targets})
  list(REMOVE_DUPLICATES standards)
  list(SORT standards)
  set(per_thread_stream 0)
  if(allowed MATCHES "'per-thread'")
    set(per_thread_stream 1)
  endif()
  set(extended_lambda 0)
  if(text MATCHES "--(expt-)?extended-lambda")
    set(extended_lambda 1)
  endif()
  foreach(name targets standards per_thread_stream extended_lambda)
    set(${prefix}_${name} "${${name}}" PARENT_SCOPE)
  endforeach()
endfunction()

# Sets <out> to "g++ 13.3" or the like from a host compiler's --version: by what it says, whatever
# its file is called.
function(_gpuprobe_read_host_version out text)
  string(REGEX MATCH "[^\n]+" name "${text}")
  if(text MATCHES "clang version ([0-9]+\\.[0-9]+)")
    set(name "clang ${CMAKE_MATCH_1}")
  elseif(text MATCHES "Free Software" AND name MATCHES "\\) ([0-9]+\\.[0-9]+)")
    set(name "g++ ${CMAKE_MATCH_1}")
  elseif(text MATCHES "Microsoft[^\n]* Version ([0-9]+\\.[0-9]+)")
    set(name "MSVC ${CMAKE_MATCH_1}")
  endif()
  _gpuprobe_abridge(name 40 "${name}")
  set(${out} "${name}" PARENT_SCOPE)
endfunction()

# Sets <out> to the line of a failed compile that says most.
function(_gpuprobe_first_error out status output)
  string(REGEX REPLACE "\n(\\.+ |#\\$ )[^\n]*" "" output "\n${output}")
  string(REGEX MATCH "[^\n]*(error[: ]|fatal|cannot find|undefined ref)[^\n]*" line "${output}")
  if(status STREQUAL "timeout")
    set(line "the compiler timed out")
  elseif(line STREQUAL "")
    string(REGEX MATCH "[^\n]+" line "${output}\n${status}")
  endif()
  string(STRIP "${line}" line)
  _gpuprobe_abridge(line 400 "${line}")
  set(${out} "${line}" PARENT_SCOPE)
endfunction()

# Sets <out> to the id and facts of the finding for a failed proof of the host compiler.
function(_gpuprobe_diagnose_compile out status output)
  _gpuprobe_first_error(error "${status}" "${output}")
  _gpuprobe_capture(header "^([^:(]+)[(:][0-9]+" "${error}")
  set(limit_text "(unsupported (GNU|clang|Microsoft Visual Studio)[^\n]*(supported|than [0-9.]+))")
  if(output MATCHES "${limit_text}")
    string(REGEX REPLACE "(supported!|\\.) The nvcc flag.*" "\\1" limit "${CMAKE_MATCH_1}")
    set(diagnosis host-compiler-unsupported limit "${limit}")
  elseif(output MATCHES "(Unsupported \\.version [^\n]*|headers are incompatible)")
    set(diagnosis toolkit-parts-clash)
  elseif(error MATCHES "Unknown option|not defined for option|unrecognized|unknown argument")
    set(diagnosis cuda-flags-refused)
  elseif(header AND NOT header MATCHES "host_compiler\\.cu$|^ptxas")
    set(diagnosis host-header-clash header "${header}")
    if(output MATCHES "error[^\n]*[\"'](cospi|sinpi)f?[\"']")
      list(
        APPEND diagnosis
        glibc
        2.41
        function
        ${CMAKE_MATCH_1}
        fixed_after
        12.9
      )
    elseif(output MATCHES "error[^\n]*[\"'](rsqrt)f?[\"']")
      list(
        APPEND diagnosis
        glibc
        2.42
        function
        rsqrt
        fixed_after
        13.1
      )
    elseif(output MATCHES "std_function\\.h[^\n]*error")
      list(APPEND diagnosis std_function "gcc 11")
    endif()
  else()
    set(diagnosis toolchain-broken)
  endif()
  set(${out} ${diagnosis} error "${error}" PARENT_SCOPE)
endfunction()

# Sets <out> to a finding for each of <parts> ("what|version|path") that is not of the compiler's
# <release>. A part whose version is a bare major is compared by that alone.
function(_gpuprobe_mismatch_findings out release parts)
  set(findings "")
  foreach(part IN LISTS parts)
    _gpuprobe_fields("${part}" what version path)
    string(REGEX MATCH "^[0-9]+(\\.[0-9]+)?" version "${version}")
    if(version AND NOT "${release}." MATCHES "^${version}\\.")
      _gpuprobe_finding(findings toolkit-mismatch part "${what}" version ${version} path "${path}")
    endif()
  endforeach()
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()
