# The report and the profile, as JSON. Values are put together as shielded text.

# Sets <out> to shielded <text> with JSON's escapes. Separators of lists and records are kept.
function(_gpuprobe_json_escape out text)
  _gpuprobe_shield(backslash "\\")
  string(REPLACE "${backslash}" "${backslash}${backslash}" text "${text}")
  string(REPLACE "\"" "${backslash}\"" text "${text}")
  string(REPLACE "\n" "${backslash}n" text "${text}")
  string(ASCII 8 first) # those below are shields
  string(ASCII 31 last)
  string(REGEX REPLACE "[${first}-${last}]" " " text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_json_string out text)
  if(text MATCHES "[^-+ (),./0-9:A-Z_a-z]")
    _gpuprobe_shield(text "${text}")
    _gpuprobe_json_escape(text "${text}")
  endif()
  set(${out} "\"${text}\"" PARENT_SCOPE)
endfunction()

# Sets <out> to <items> between <open> and <close>: on one line or, with an <indent>, one a line.
function(
  _gpuprobe_json_join
  out
  open
  close
  indent
  items
)
  if(indent STREQUAL "" OR items STREQUAL "")
    list(JOIN items ", " text)
  else()
    list(JOIN items ",\n${indent}" text)
    string(SUBSTRING "${indent}" 2 -1 outer)
    set(text "\n${indent}${text}\n${outer}")
  endif()
  _gpuprobe_shield(text "${open}${text}${close}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Sets <out> to an object of the keys and values that follow. A value is text, unless its key ends
# in "=", which says that it is JSON already.
function(_gpuprobe_json_object _out _indent)
  set(_members "")
  foreach(_index RANGE 2 ${ARGC} 2)
    math(EXPR _next "${_index} + 1")
    if(_next LESS ARGC)
      string(REPLACE "=" "" _key "${ARGV${_index}}")
      set(_value "${ARGV${_next}}")
      if(_key STREQUAL ARGV${_index})
        _gpuprobe_json_string(_value "${_value}")
      endif()
      list(APPEND _members "\"${_key}\": ${_value}")
    endif()
  endforeach()
  _gpuprobe_json_join(_object "{" "}" "${_indent}" "${_members}")
  set(${_out} "${_object}" PARENT_SCOPE)
endfunction()

# For lists of plain words, such as targets.
function(_gpuprobe_json_words out words)
  if(NOT words STREQUAL "")
    list(TRANSFORM words PREPEND "\"")
    list(TRANSFORM words APPEND "\"")
  endif()
  _gpuprobe_json_join(array "[" "]" "" "${words}")
  set(${out} "${array}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_json_boolean out value)
  set(${out} false PARENT_SCOPE)
  if(value)
    set(${out} true PARENT_SCOPE)
  endif()
endfunction()

# Sets <out> to the members that say how a kind of GPU is served.
function(_gpuprobe_json_standing out architecture name)
  _gpuprobe_gpu_standing(gpu ${architecture} "${name}")
  _gpuprobe_json_string(detail "${gpu_detail}")
  set(members "\"verdict\": \"${gpu_how}\", \"image\": \"${gpu_image}\"")
  set(
    ${out}
    ", ${members}, \"launch\": \"${gpu_launch}\", \"launch_detail\": ${detail}"
    PARENT_SCOPE
  )
endfunction()

# Profiles may bring thousands of GPUs, so all are rewritten at once. Each object gets the mark
# "|architecture|name|", which its standing then replaces.
function(_gpuprobe_json_gpus out with_standing)
  _gpuprobe_load(gpus launches)
  _gpuprobe_shield(brace "{")
  string(
    CONCAT object
    "${brace}\"name\": \"\\5\", \"architecture\": \\1, \"memory_mib\": \\4, "
    "\"shared_memory_per_block\": \\2, \"managed_memory\": |managed \\3|\\1|\\5|}"
  )
  _gpuprobe_json_escape(objects "${gpus}")
  string(
    REGEX REPLACE "([0-9]+)[|]([0-9]+)[|](.)[|]([0-9]+)[|]([^;]*)"
    "${object}"
    objects
    "${objects}"
  )
  string(REPLACE "|managed 1|" "true|" objects "${objects}")
  string(REPLACE "|managed 0|" "false|" objects "${objects}")
  if(with_standing)
    foreach(launch IN LISTS launches)
      _gpuprobe_fields("${launch}" architecture name)
      _gpuprobe_json_standing(standing ${architecture} "${name}")
      _gpuprobe_json_escape(name "${name}")
      string(REPLACE "|${architecture}|${name}|" "${standing}" objects "${objects}")
    endforeach()
    _gpuprobe_architectures_of(architectures "${gpus}")
    foreach(architecture IN LISTS architectures)
      _gpuprobe_json_standing(standing ${architecture} "|") # no kind that was launched
      string(REGEX REPLACE "[|]${architecture}[|][^|]*[|]" "${standing}" objects "${objects}")
    endforeach()
  endif()
  string(REGEX REPLACE "[|][0-9]+[|][^|]*[|]" "" objects "${objects}")
  _gpuprobe_json_join(array "[" "]" "    " "${objects}")
  set(${out} "${array}" PARENT_SCOPE)
endfunction()

# A profile keeps only what was measured.
function(_gpuprobe_json_probes out for_profile)
  _gpuprobe_load(checked)
  set(members "")
  foreach(name IN LISTS checked)
    _gpuprobe_get(verdict verdict.${name})
    _gpuprobe_fields("${verdict}" result basis flag library evidence macro)
    if(NOT for_profile)
      _gpuprobe_json_object(
        object ""
        verdict ${result} basis ${basis} macro ${macro} flag= ${flag}
        library "${library}" evidence "${evidence}"
      )
    elseif(basis STREQUAL "measured")
      _gpuprobe_without_folders(library "${library}")
      _gpuprobe_without_folders(evidence "${evidence}")
      _gpuprobe_json_object(object "" verdict ${result} library "${library}" evidence "${evidence}")
    else()
      continue()
    endif()
    list(APPEND members "\"${name}\": ${object}")
  endforeach()
  _gpuprobe_json_join(object "{" "}" "    " "${members}")
  set(${out} "${object}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_json_findings out)
  _gpuprobe_load(worded)
  list(FILTER worded EXCLUDE REGEX "^ignored")
  set(objects "")
  foreach(record IN LISTS worded)
    _gpuprobe_fields("${record}" severity id text)
    _gpuprobe_json_object(object "" id ${id} severity ${severity} message "${text}")
    list(APPEND objects "${object}")
  endforeach()
  _gpuprobe_json_join(array "[" "]" "    " "${objects}")
  set(${out} "${array}" PARENT_SCOPE)
endfunction()

# Made once, though the report is written after every command.
function(_gpuprobe_json_toolkit out)
  _gpuprobe_load(toolkit_json)
  if(toolkit_json)
    set(${out} "${toolkit_json}" PARENT_SCOPE)
    return()
  endif()
  _gpuprobe_load(toolkit_version compiler_kind cuda_command toolkit_root toolkit_targets)
  _gpuprobe_load(toolkit_standards toolkit_per_thread_stream toolkit_extended_lambda)
  _gpuprobe_load(host_name host_program)
  set(object null)
  if(toolkit_version)
    _gpuprobe_json_words(targets "${toolkit_targets}")
    _gpuprobe_json_words(standards "${toolkit_standards}")
    _gpuprobe_json_boolean(per_thread_stream ${toolkit_per_thread_stream})
    _gpuprobe_json_boolean(extended_lambda ${toolkit_extended_lambda})
    _gpuprobe_json_object(host "" name "${host_name}" path "${host_program}")
    list(JOIN cuda_command " " command)
    _gpuprobe_json_object(
      object "    "
      version ${toolkit_version} compiler ${compiler_kind} command "${command}"
      root "${toolkit_root}" host_compiler= "${host}" targets= "${targets}"
      cxx_standards= "${standards}" per_thread_stream= ${per_thread_stream}
      extended_lambda= ${extended_lambda}
    )
  endif()
  _gpuprobe_set(toolkit_json "${object}")
  set(${out} "${object}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_report_json out)
  _gpuprobe_load(driver_version driver_release driver_path driver_state machine_source)
  _gpuprobe_load(architectures basis request_origin cuda_usable gpus_json)
  if(NOT gpus_json) # the report is written again after each gpuprobe_check()
    _gpuprobe_json_gpus(gpus_json TRUE)
    _gpuprobe_save(gpus_json)
  endif()
  _gpuprobe_json_toolkit(toolkit)
  _gpuprobe_json_object(
    driver ""
    cuda_version= ${driver_version} release "${driver_release}" path "${driver_path}"
    state "${driver_state}"
  )
  _gpuprobe_json_boolean(enabled "${cuda_usable}")
  _gpuprobe_json_words(list "${architectures}")
  _gpuprobe_json_probes(probes FALSE)
  _gpuprobe_json_findings(findings)
  _gpuprobe_json_object(
    report "  "
    format= 1 cuda_enabled= ${enabled} toolkit= "${toolkit}" machine ${machine_source}
    driver= "${driver}" gpus= "${gpus_json}" architectures= "${list}"
    architectures_basis "${basis}" architectures_origin "${request_origin}"
    probes= "${probes}" findings= "${findings}"
  )
  _gpuprobe_unshield(report "${report}\n")
  set(${out} "${report}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_profile_json out)
  _gpuprobe_load(driver_version driver_release toolkit_version)
  _gpuprobe_json_object(driver "" cuda_version= ${driver_version} release "${driver_release}")
  _gpuprobe_json_object(toolkit "" version "${toolkit_version}")
  _gpuprobe_json_gpus(gpus FALSE)
  _gpuprobe_json_probes(probes TRUE)
  _gpuprobe_json_object(
    profile "  "
    format= 1 driver= "${driver}" toolkit= "${toolkit}" gpus= "${gpus}" probes= "${probes}"
  )
  _gpuprobe_unshield(profile "${profile}\n")
  set(${out} "${profile}" PARENT_SCOPE)
endfunction()
