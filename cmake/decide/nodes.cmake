# Several machines as one: nodes under a launcher, or profiles.

# Sorts out the lines of all agents, however they were interleaved and whatever the scheduler put
# around them. Sets <out> to records "task|architecture|GPU name|status|output", <started> and
# <finished> to counts of nodes, and <chatter> to the last lines that were not an agent's.
function(
  _gpuprobe_read_agents
  out
  started
  finished
  chatter
  text
)
  set(tag "@gpuprobe-node ([^ \n]+) ([^ \n]+) (-?[0-9]+) ([^\n]*)")
  string(REPLACE "@gpuprobe-node " "\n@gpuprobe-node " text "${text}")
  string(REGEX MATCHALL "${tag}" lines "${text}")
  set(runs "")
  foreach(line IN LISTS lines)
    string(REGEX MATCH "${tag}" matched "${line}")
    string(MAKE_C_IDENTIFIER "${CMAKE_MATCH_1}" node)
    set(run "${node}.${CMAKE_MATCH_2}.${CMAKE_MATCH_3}")
    if(NOT DEFINED _output.${run})
      list(APPEND runs "${node}|${CMAKE_MATCH_2}|${CMAKE_MATCH_3}")
    endif()
    string(APPEND _output.${run} "${CMAKE_MATCH_4}\n")
  endforeach()

  set(records "")
  set(starts 0)
  set(ends 0)
  foreach(run IN LISTS runs)
    _gpuprobe_fields("${run}" node task gpu)
    set(output "${_output.${node}.${task}.${gpu}}")
    if(task STREQUAL "agent")
      math(EXPR starts "${starts} + 1")
      if(output MATCHES "@gpuprobe:done")
        math(EXPR ends "${ends} + 1")
      endif()
      continue()
    endif()
    _gpuprobe_answers(status status "${output}")
    set(kind "|")
    if(_output.${node}.devices.-1 MATCHES "@gpuprobe:gpu ${gpu} ([0-9]+) [0-9]+ . [0-9]+ ?([^\n]*)")
      set(kind "${CMAKE_MATCH_1}|${CMAKE_MATCH_2}")
    endif()
    list(APPEND records "${task}|${kind}|${status}|${output}")
  endforeach()
  list(REMOVE_DUPLICATES records)
  list(SORT records) # the same nodes give the same answer, whichever spoke first

  string(REGEX REPLACE "${tag}" "" text "${text}")
  string(REGEX MATCHALL "[^\n]*[A-Za-z][^\n]*" others "${text}")
  list(REVERSE others)
  list(SUBLIST others 0 4 others)
  list(REVERSE others)
  list(JOIN others "\n" others)
  _gpuprobe_abridge(others 800 "${others}")
  set(${out} "${records}" PARENT_SCOPE)
  set(${started} ${starts} PARENT_SCOPE)
  set(${finished} ${ends} PARENT_SCOPE)
  set(${chatter} "${others}" PARENT_SCOPE)
endfunction()

# Sets <version> and <release> to the oldest of <drivers>, records "version|release".
function(_gpuprobe_oldest_driver version release drivers)
  list(FILTER drivers EXCLUDE REGEX "^0[|]")
  list(SORT drivers COMPARE NATURAL)
  list(APPEND drivers "0|")
  list(GET drivers 0 oldest)
  _gpuprobe_fields("${oldest}" oldest_version oldest_release)
  set(${version} ${oldest_version} PARENT_SCOPE)
  set(${release} "${oldest_release}" PARENT_SCOPE)
endfunction()
