# Reads a profile's values. Unknown keys are ignored, so that later releases can add to format 1.
# A function sets its <fault> to what is wrong with the text, and else leaves that variable alone.

# Sets <out> to the value at the path after <regex>, as one line of shielded text. It may be
# missing only if <regex> allows "".
function(_gpuprobe_profile_value out fault json regex)
  string(JSON value ERROR_VARIABLE error GET "${json}" ${ARGN})
  if(error)
    set(value "")
  elseif(value MATCHES "[^ -~]|[][;\\|{]|-NOTFOUND")
    _gpuprobe_as_shielded_line(value "${value}")
  elseif(value MATCHES "^[0-9]+[.][0-9]+$")
    _gpuprobe_short_decimal(value ${value})
  endif()
  if(NOT value MATCHES "^(${regex})$") # 90.0 and " Present" mean what they seem to
    string(STRIP "${value}" value)
    string(TOLOWER "${value}" value)
    string(REGEX REPLACE "\\.0$" "" value "${value}")
  endif()
  if(NOT value MATCHES "^(${regex})$")
    list(JOIN ARGN "." key)
    _gpuprobe_abridge(value 40 "${value}")
    set(${fault} "\"${key}\" cannot be \"${value}\"" PARENT_SCOPE)
    if(value STREQUAL "")
      set(${fault} "\"${key}\" is missing" PARENT_SCOPE)
    endif()
  endif()
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

# The quick way through a list or an object that string(JSON) has laid out, with its keys sorted:
# where all of <json> is matches of <regex>, sets <out> to a <row> for each, and else to "".
# Whatever is left to the general way (added keys, escapes, damage) only takes longer. In <regex>,
# a space is any white space, TEXT a string without escapes, and OPEN a brace.
function(_gpuprobe_plain_rows out json regex row)
  _gpuprobe_shield(marks "\\{")
  string(SUBSTRING "${marks}" 0 1 backslash)
  string(SUBSTRING "${marks}" 1 1 brace)
  string(REPLACE " " "[ \n]*" regex "${regex}")
  string(REPLACE TEXT "\"([^\"${backslash}]*)\"" regex "${regex}")
  string(REPLACE OPEN "${brace}" regex "${regex}")
  _gpuprobe_shield(json "${json}")
  string(REGEX REPLACE "${regex}[, \n]*" "${row};" rows "${json}")
  set(${out} "" PARENT_SCOPE)
  if(rows MATCHES "^.[ \n]*([a-z0-9][^\"\n]+);.$")
    set(${out} "${CMAKE_MATCH_1}" PARENT_SCOPE)
  endif()
endfunction()

# Sets <out> to how many entries of <json> are left to the general way: none if the quick way gave
# <rows>. <complaint> begins the fault for what has no such count.
function(_gpuprobe_entries_left out fault json rows complaint)
  set(count 0)
  if(rows STREQUAL "")
    string(JSON count ERROR_VARIABLE error LENGTH "${json}")
  endif()
  if(NOT count LESS_EQUAL 1024)
    set(${fault} "${complaint} of at most 1024" PARENT_SCOPE)
  endif()
  set(${out} "${count}" PARENT_SCOPE)
endfunction()

# Sets <out> to the rows of gpu in the JSON array <json>.
function(_gpuprobe_profile_gpus out fault json)
  set(problem "")
  set(number "[0-9][0-9]?[0-9]?[0-9]?[0-9]?[0-9]?[0-9]?[0-9]?[0-9]?")
  set(capability "[2-9][0-9]|[1-9][0-9][0-9]")
  set(bytes "0|[0-9][0-9][0-9][0-9][0-9]?[0-9]?[0-9]?[0-9]?[0-9]?") # and not KiB
  string(
    CONCAT regex
    "OPEN \"architecture\" : (${capability}), \"managed_memory\" : (true|false), "
    "\"memory_mib\" : (${number}), \"name\" : TEXT, \"shared_memory_per_block\" : (${bytes}) }"
  )
  _gpuprobe_row_of_groups(row gpu architecture managed memory_mib name shared_memory)
  _gpuprobe_plain_rows(gpus "${json}" "${regex}" "${row}")
  string(REPLACE "|true|" "|1|" gpus "${gpus}")
  string(REPLACE "|false|" "|0|" gpus "${gpus}")
  _gpuprobe_entries_left(count problem "${json}" "${gpus}" "\"gpus\" is not a list")
  set(index 0)
  set(previous "")
  while(index LESS count AND NOT problem)
    string(JSON gpu GET "${json}" ${index})
    if(NOT gpu STREQUAL previous OR index EQUAL 0)
      _gpuprobe_profile_value(name problem "${gpu}" ".*" name)
      _gpuprobe_profile_value(memory problem "${gpu}" "${number}" memory_mib)
      _gpuprobe_profile_value(managed problem "${gpu}" "ON|OFF" managed_memory)
      _gpuprobe_profile_value(shared problem "${gpu}" "${bytes}" shared_memory_per_block)
      _gpuprobe_profile_architecture(architecture problem "${gpu}")
      string(COMPARE EQUAL "${managed}" ON managed)
      _gpuprobe_add_row(
        gpus gpu
        architecture "${architecture}" shared_memory "${shared}" managed ${managed}
        memory_mib "${memory}" name "${name}"
      )
      set(previous "${gpu}")
    endif()
    if(problem)
      set(problem "in GPU ${index}, ${problem}")
    endif()
    math(EXPR index "${index} + 1")
  endwhile()
  if(problem)
    set(${fault} "${problem}" PARENT_SCOPE)
  endif()
  set(${out} "${gpus}" PARENT_SCOPE)
endfunction()

# Sets <out> to rows of profiled_verdict for the measured verdicts in the JSON object <json>.
function(_gpuprobe_profile_verdicts out fault json toolkit)
  set(problem "")
  set(identifier "[a-z][a-z0-9_]*")
  string(
    CONCAT regex
    "\"(${identifier})\" : OPEN "
    "\"evidence\" : TEXT, \"library\" : TEXT, \"verdict\" : \"(present|absent)\" }"
  )
  _gpuprobe_row_of_groups(row profiled_verdict probe evidence library result toolkit)
  string(REPLACE "\\5" "${toolkit}" row "${row}")
  _gpuprobe_plain_rows(verdicts "${json}" "${regex}" "${row}")
  _gpuprobe_entries_left(count problem "${json}" "${verdicts}" "\"probes\" is not an object")
  set(index 0)
  while(index LESS count AND NOT problem)
    string(JSON name MEMBER "${json}" ${index})
    math(EXPR index "${index} + 1")
    if(NOT name MATCHES "^${identifier}$")
      continue()
    endif()
    string(JSON probe GET "${json}" ${name})
    _gpuprobe_profile_value(result problem "${probe}" "present|absent|unknown" verdict)
    _gpuprobe_profile_value(basis problem "${probe}" ".*" basis)
    _gpuprobe_profile_value(library problem "${probe}" ".*" library)
    _gpuprobe_profile_value(evidence problem "${probe}" ".*" evidence)
    if(problem)
      set(problem "in the probe ${name}, ${problem}")
    elseif(basis MATCHES "^(measured|)$" AND NOT result STREQUAL "unknown")
      _gpuprobe_add_row(
        verdicts profiled_verdict
        probe ${name} result ${result} library "${library}" evidence "${evidence}"
        toolkit "${toolkit}"
      )
    endif()
  endwhile()
  if(problem)
    set(${fault} "${problem}" PARENT_SCOPE)
  endif()
  set(${out} "${verdicts}" PARENT_SCOPE)
endfunction()

# Sets <out> to the profile in <text>.
function(_gpuprobe_parse_profile out fault text)
  set(problem "")
  _gpuprobe_as_utf8(text "${text}") # string(JSON) would swallow what follows a stray byte
  _gpuprobe_split_profile(gpus probes rest problem "${text}")
  if(NOT problem)
    _gpuprobe_profile_value(format problem "${rest}" "[1-9][0-9]*" format)
  endif()
  if(problem)
    # Not a profile at all.
  elseif(NOT format EQUAL 1)
    set(problem "it has format ${format}, and this GpuProbe reads format 1; use a later GpuProbe")
  elseif(NOT gpus MATCHES "^\\[")
    set(problem "\"gpus\" is missing, or is not a list")
  elseif(NOT probes MATCHES "^({|$)")
    set(problem "\"probes\" is not an object")
  else()
    _gpuprobe_profile_cuda_version(version problem "${rest}")
    _gpuprobe_profile_value(release problem "${rest}" "[0-9.]*" driver release)
    _gpuprobe_profile_value(toolkit problem "${rest}" "[0-9.]*" toolkit version)
  endif()
  set(verdicts "")
  if(NOT problem)
    _gpuprobe_profile_gpus(gpus problem "${gpus}")
  endif()
  if(NOT problem AND NOT probes STREQUAL "")
    _gpuprobe_profile_verdicts(verdicts problem "${probes}" "${toolkit}")
  endif()
  if(problem)
    set(${fault} "${problem}" PARENT_SCOPE)
    return()
  endif()

  set(driver "")
  set(coverage "")
  if(gpus)
    _gpuprobe_add_row(driver driver version ${version} release "${release}")
    _gpuprobe_map_rows(measured profiled_verdict "${verdicts}" "<probe>")
    string(REPLACE ";" " " coverage " ${measured} ")
  endif()
  _gpuprobe_make(
    profile profile
    gpus "${gpus}" driver "${driver}" verdicts "${verdicts}" coverage "${coverage}"
  )
  set(${out} ${profile} PARENT_SCOPE)
endfunction()
