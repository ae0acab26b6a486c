# Every process that could crash or hang is a task. Starting one only queues it; asking for any
# result runs all that are queued, side by side, each in a folder of its own.

function(_gpuprobe_task_folder out name)
  _gpuprobe_work_folder(folder)
  set(${out} "${folder}/tasks/${name}" PARENT_SCOPE)
endfunction()

# Sets <out> to a file's text, shielded, without bytes that are not text.
function(_gpuprobe_read_output out file)
  set(text "")
  if(EXISTS "${file}")
    file(STRINGS "${file}" text ENCODING UTF-8 NEWLINE_CONSUME LIMIT_INPUT 33554432)
    _gpuprobe_shield(semicolon ";")
    string(REPLACE "\\;" "${semicolon}" text "${text}")
    string(REPLACE ";" "\n" text "${text}")
    _gpuprobe_shield(text "${text}")
  endif()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Queues COMMAND. With a KEY, the cache may answer instead; the result is stored there if
# "<status>\n<output>" matches KEEP_IF, and holds while the files that the task used and those in
# WATCH are unchanged. PRODUCT is a file that the command writes in its folder.
function(_gpuprobe_start_task name)
  cmake_parse_arguments(
    PARSE_ARGV 1
    arg
    ""
    "TIMEOUT;KEY;KEEP_IF;PRODUCT"
    "COMMAND;ENVIRONMENT;WATCH"
  )
  _gpuprobe_task_folder(folder ${name})
  file(REMOVE_RECURSE "${folder}")
  file(MAKE_DIRECTORY "${folder}")
  set(product "")
  if(arg_PRODUCT)
    set(product "${folder}/${arg_PRODUCT}")
  endif()
  set(key "")
  if(DEFINED arg_KEY)
    string(SHA256 key "1 ${arg_KEY} ${arg_WATCH}")
  endif()
  _gpuprobe_set(task.${name}.plan "${key};${product};${arg_KEEP_IF};${arg_WATCH}")
  _gpuprobe_set(task.${name}.result "")

  _gpuprobe_load(refresh)
  if(key AND NOT refresh)
    _gpuprobe_cache_fetch(entry ${key} "${folder}" "${product}")
    if(entry)
      list(POP_FRONT entry status output)
      _gpuprobe_snapshot_holds(holds "${entry}")
      if(holds)
        list(GET entry 0 stamp)
        _gpuprobe_set(task.${name}.result "${status};${output};${key}${stamp}")
        return()
      endif()
    endif()
    if(product)
      file(REMOVE "${product}")
    endif()
  endif()
  file(WRITE "${folder}/command" "${arg_TIMEOUT};${arg_COMMAND}")
  file(WRITE "${folder}/environment" "${arg_ENVIRONMENT}")
  _gpuprobe_append(queued_tasks ${name})
endfunction()

function(_gpuprobe_collect_task name)
  _gpuprobe_task_folder(folder ${name})
  _gpuprobe_get(plan task.${name}.plan)
  list(POP_FRONT plan key product keep_if)
  set(status "killed its worker was ended")
  if(EXISTS "${folder}/status")
    file(READ "${folder}/status" status)
  endif()
  _gpuprobe_read_output(output "${folder}/output.log")
  set(stamp "")
  if(key AND "${status}\n${output}" MATCHES "${keep_if}")
    _gpuprobe_files_used(files "${output}")
    _gpuprobe_snapshot(snapshot "${files};${plan}")
    list(GET snapshot 0 stamp)
    if(product AND NOT EXISTS "${product}")
      file(TOUCH "${product}") # a compile error can be the answer
    endif()
    _gpuprobe_cache_store(${key} "${folder}" "${product}" "${status};${output};${snapshot}")
    _gpuprobe_set(cache_grew TRUE)
  endif()
  _gpuprobe_set(task.${name}.result "${status};${output};${key}${stamp}")
endfunction()

function(_gpuprobe_run_queued_tasks)
  _gpuprobe_load(queued_tasks cache_grew cache_pruned cache_folder)
  _gpuprobe_set(queued_tasks "")
  set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  set(workers "")
  foreach(name IN LISTS queued_tasks)
    _gpuprobe_task_folder(folder ${name})
    list(
      APPEND workers
      COMMAND
      "${CMAKE_COMMAND}"
      "-DFOLDER=${folder}"
      -P
      "${here}/worker.cmake"
    )
  endforeach()
  if(cache_grew AND cache_folder AND NOT cache_pruned)
    _gpuprobe_set(cache_pruned TRUE)
    list(
      APPEND workers
      COMMAND
      "${CMAKE_COMMAND}"
      "-DFOLDER=${cache_folder}"
      -P
      "${here}/prune.cmake"
    )
  endif()
  execute_process(${workers} OUTPUT_QUIET ERROR_QUIET)
  foreach(name IN LISTS queued_tasks)
    _gpuprobe_collect_task(${name})
  endforeach()
endfunction()

# Sets <prefix>_status and _output (see decide/answers.cmake), and _identity, which changes with
# anything that the result rests on.
function(_gpuprobe_task_result prefix name)
  _gpuprobe_get(result task.${name}.result)
  if(result STREQUAL "")
    _gpuprobe_run_queued_tasks()
    _gpuprobe_get(result task.${name}.result)
  endif()
  foreach(field status output identity)
    set(value "")
    list(POP_FRONT result value)
    set(${prefix}_${field} "${value}" PARENT_SCOPE)
  endforeach()
endfunction()

# Sets <out> to what a quick command prints, shielded.
function(_gpuprobe_ask out)
  _gpuprobe_load(build_timeout)
  execute_process(COMMAND ${ARGN} TIMEOUT ${build_timeout} OUTPUT_VARIABLE text ERROR_VARIABLE text)
  _gpuprobe_shield(text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()
