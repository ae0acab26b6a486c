# A finding is a record: its id, then key=value facts. apply/wording.cmake has the words for each.

# Appends a finding to the list variable <list>. The rest are keys and values, in turn.
function(_gpuprobe_finding _list _id)
  set(_record "${_id}")
  set(_index 2)
  while(_index LESS ARGC)
    math(EXPR _next "${_index} + 1")
    _gpuprobe_shield(_value "${ARGV${_next}}")
    string(APPEND _record "|${ARGV${_index}}=${_value}")
    math(EXPR _index "${_index} + 2")
  endwhile()
  list(APPEND ${_list} "${_record}")
  set(${_list} "${${_list}}" PARENT_SCOPE)
endfunction()

# Sets <out> to one fact of <finding>, or to "".
function(_gpuprobe_finding_fact out finding key)
  _gpuprobe_capture(value "[|]${key}=([^|]*)" "${finding}")
  set(${out} "${value}" PARENT_SCOPE)
endfunction()
