# Lets a task run while CMake goes on. CMake cannot leave a process running, so this needs the
# program that is built from cmake/tools/guard.cpp.

# Names the guard's <program>, which is used whenever it exists.
function(_gpuprobe_offer_guard program)
  set_property(GLOBAL PROPERTY _gpuprobe.offered_guard "${program}")
endfunction()

# Sets <out> to a <worker>'s command under the guard, if that has been seen to run.
function(_gpuprobe_guarded out worker)
  get_property(guard GLOBAL PROPERTY _gpuprobe.guard)
  if(EXISTS "${guard}")
    list(PREPEND worker "${guard}" wait)
  endif()
  set(${out} "${worker}" PARENT_SCOPE)
endfunction()

# Starts a queued <task> now, and sets <out> to whether it could; if not, the task stays queued.
# A line of output that matches <last_words>, if given, stands for a clean exit: that is for a
# program that is slow to shut down.
function(_gpuprobe_run_in_background out task last_words)
  set(${out} FALSE PARENT_SCOPE)
  _gpuprobe_result_if_ready(result ${task})
  get_property(guard GLOBAL PROPERTY _gpuprobe.offered_guard)
  if(result OR NOT EXISTS "${guard}")
    return()
  endif()
  _gpuprobe_read(task folder)
  _gpuprobe_worker_command(worker ${task})
  list(INSERT worker 1 -DBACKGROUND=TRUE)
  execute_process(
    COMMAND "${guard}" background ${worker}
    INPUT_FILE /dev/null
    OUTPUT_FILE "${task.folder}/ending"
    ERROR_FILE "${task.folder}/ending"
    RESULT_VARIABLE failed
  )
  if(failed)
    file(REMOVE "${task.folder}/ending")
  else()
    _gpuprobe_unqueue(${task})
    set_property(GLOBAL PROPERTY _gpuprobe.guard "${guard}")
    set_property(GLOBAL PROPERTY _gpuprobe.last_words.${task} "${last_words}")
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()

# The same for each of <tasks> that is still queued.
function(_gpuprobe_all_in_background tasks)
  get_property(queue GLOBAL PROPERTY _gpuprobe.queue)
  foreach(task IN LISTS queue)
    if(task IN_LIST tasks)
      _gpuprobe_run_in_background(running ${task} "")
    endif()
  endforeach()
endfunction()

# Sets <out> to whether <task> was started in the background, and has not been waited for.
function(_gpuprobe_is_in_background out task)
  get_property(last_words GLOBAL PROPERTY _gpuprobe.last_words.${task})
  _gpuprobe_result_if_ready(result ${task})
  set(${out} FALSE PARENT_SCOPE)
  if(DEFINED last_words AND NOT result)
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()

# Puts back in the queue those of <tasks> that were taken out of it, and have not started since.
function(_gpuprobe_requeue tasks)
  _gpuprobe_unqueue("${tasks}")
  foreach(task IN LISTS tasks)
    _gpuprobe_result_if_ready(result ${task})
    _gpuprobe_is_in_background(running ${task})
    if(NOT result AND NOT running)
      set_property(GLOBAL APPEND PROPERTY _gpuprobe.queue ${task})
    endif()
  endforeach()
endfunction()

# Waits for a task in the background, and sets <out> to how it ended; for any other task, to "".
# The worker keeps the time limit. The one here is for a worker that was killed.
function(_gpuprobe_await out task)
  get_property(last_words GLOBAL PROPERTY _gpuprobe.last_words.${task})
  set(${out} "" PARENT_SCOPE)
  if(NOT DEFINED last_words)
    return()
  endif()
  _gpuprobe_read(task folder timeout)
  string(REGEX MATCH "^[0-9]+" limit "0${task.timeout}")
  set(quick_looks 400)
  math(EXPR looks "${quick_looks} + (${limit} + 30) * 20")
  set(look 0)
  while(look LESS looks)
    math(EXPR look "${look} + 1")
    file(READ "${task.folder}/ending" ending)
    if("\n${ending}" MATCHES "\n-- ([^\n]+)\n")
      set(${out} "${CMAKE_MATCH_1}" PARENT_SCOPE)
      return()
    elseif(ending MATCHES "CMake Error")
      set(${out} "its worker was ended" PARENT_SCOPE)
      return()
    elseif(last_words AND EXISTS "${task.folder}/output.log")
      file(STRINGS "${task.folder}/output.log" said REGEX "${last_words}" LIMIT_INPUT 65536)
      if(NOT said STREQUAL "")
        set(${out} 0 PARENT_SCOPE)
        return()
      endif()
    endif()
    if(look LESS quick_looks)
      execute_process(COMMAND sleep 0.003 ERROR_QUIET) # starts far sooner than CMake does
    else()
      execute_process(COMMAND "${CMAKE_COMMAND}" -E sleep 0.05)
    endif()
  endwhile()
  set(${out} timeout PARENT_SCOPE)
endfunction()
