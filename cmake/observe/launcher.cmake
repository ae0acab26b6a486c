# Runs probes through GPUPROBE_LAUNCHER. All the runs that are queued go into one job, in which
# probes/agent.cpp keeps the time limits. The build folder remembers the results.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/../decide/nodes.cmake")

function(_gpuprobe_start_remote_run name each_gpu key command)
  _gpuprobe_load(launcher)
  string(SHA256 key "${launcher} ${key}")
  _gpuprobe_set(run.${name}.remote ${key})
  _gpuprobe_recall(snapshot launcher-${key}-files)
  if(snapshot)
    _gpuprobe_snapshot_holds(holds "${snapshot}")
    if(holds)
      _gpuprobe_recall(results launcher-${key})
      _gpuprobe_set(run.${name}.results "${results}")
      return()
    endif()
  endif()
  _gpuprobe_append(queued_remote ${name})
  if(command)
    set(how once)
    if(each_gpu)
      set(how each)
    endif()
    list(APPEND command -)
    list(SUBLIST command 0 2 command)
    _gpuprobe_append(remote_arguments -- ${name} ${how} ${command})
  endif()
endfunction()

# Sets <prefix>_status and _output. A launcher that is killed outright leaves its job in the queue,
# so on a time-out it is first asked to end, by `timeout`.
function(_gpuprobe_submit prefix)
  _gpuprobe_load(launcher timeout whole_timeout queue_timeout queued_remote remote_arguments)
  _gpuprobe_built(device device_error build-device)
  _gpuprobe_built(agent agent_error build-agent)
  if(NOT device OR NOT agent)
    set(${prefix}_status "not started" PARENT_SCOPE)
    set(${prefix}_output "The probes did not build: ${device_error} ${agent_error}" PARENT_SCOPE)
    return()
  endif()
  list(JOIN launcher " " shown)
  list(JOIN queued_remote ", " names)
  _gpuprobe_progress("waiting for `${shown}` to run: ${names} (up to ${queue_timeout} s)" ALWAYS)

  _gpuprobe_probe_environment(environment)
  math(EXPR limit "${queue_timeout} + 2 * (${whole_timeout} + 1)")
  _gpuprobe_find_program(limiter NAMES timeout)
  if(limiter AND CMAKE_HOST_UNIX)
    list(APPEND limiter --foreground --kill-after=15 ${limit})
    math(EXPR limit "${limit} + 30")
  else()
    set(limiter "")
  endif()
  # A launcher may well be a relative path, so it is not run in the task's own folder.
  _gpuprobe_locate(launcher "${launcher}")
  _gpuprobe_start_task(
    launcher
    COMMAND
      ${limiter} ${launcher} "${agent}" ${timeout} "${device}" ${environment} ${remote_arguments}
    TIMEOUT ${limit}
  )
  _gpuprobe_task_result(job launcher)
  if(limiter AND job_status STREQUAL "exit 124")
    set(job_status timeout)
  endif()
  set(${prefix}_status "${job_status}" PARENT_SCOPE)
  set(${prefix}_output "${job_output}" PARENT_SCOPE)
endfunction()

# Sets <out> to the finding for a job that did not deliver, or to "".
function(
  _gpuprobe_job_failure
  out
  status
  records
  started
  finished
  chatter
)
  _gpuprobe_load(launcher queue_timeout)
  list(JOIN launcher " " shown)
  set(failure "")
  set(facts launcher "${shown}" chatter "${chatter}")
  if(status STREQUAL "timeout")
    _gpuprobe_finding(failure launcher-timeout ${facts} seconds ${queue_timeout})
  elseif(NOT status STREQUAL "exit 0" OR started EQUAL 0 OR finished LESS started)
    _gpuprobe_finding(
      failure launcher-failed ${facts}
      status "${status}" started ${started} finished ${finished}
    )
  elseif(NOT records MATCHES "@gpuprobe:gpu ")
    _gpuprobe_finding(failure launcher-no-gpu launcher "${shown}")
  endif()
  set(${out} "${failure}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_run_remote_job)
  _gpuprobe_submit(job)
  _gpuprobe_load(queued_remote)
  _gpuprobe_set(queued_remote "")
  _gpuprobe_set(remote_arguments "")
  _gpuprobe_read_agents(records started finished chatter "${job_output}")
  _gpuprobe_job_failure(failure "${job_status}" "${records}" ${started} ${finished} "${chatter}")
  _gpuprobe_append(findings ${failure})
  if(failure AND NOT failure MATCHES "^launcher-no-gpu")
    set(records "")
  endif()
  foreach(name IN LISTS queued_remote)
    set(results "${records}")
    list(FILTER results INCLUDE REGEX "^${name}[|]")
    list(TRANSFORM results REPLACE "^${name}[|](.*)$" "\\1")
    _gpuprobe_set(run.${name}.results "${results}")
    if(NOT failure)
      _gpuprobe_get(key run.${name}.remote)
      string(REPLACE ";" "\n" output "${results}")
      string(REPLACE "|" "\n" output "${output}")
      _gpuprobe_files_used(files "${output}")
      list(REMOVE_ITEM files /etc/ld.so.cache) # the node has its own
      _gpuprobe_snapshot(snapshot "${files}")
      _gpuprobe_remember(launcher-${key} "${results}")
      _gpuprobe_remember(launcher-${key}-files "${snapshot}")
    endif()
  endforeach()
endfunction()

function(_gpuprobe_remote_results out name)
  _gpuprobe_load(queued_remote)
  if(name IN_LIST queued_remote)
    _gpuprobe_run_remote_job()
  endif()
  _gpuprobe_get(results run.${name}.results)
  set(${out} "${results}" PARENT_SCOPE)
endfunction()

# Saves the union of the nodes' GPUs and their oldest driver.
function(_gpuprobe_read_remote_machine)
  _gpuprobe_task_result(build build-device)
  _gpuprobe_start_remote_run(devices FALSE "${build_identity}" "") # the agent always lists them
  _gpuprobe_remote_results(nodes devices)
  set(gpus "")
  set(drivers "")
  set(findings "")
  foreach(record IN LISTS nodes)
    _gpuprobe_fields("${record}" architecture name status output)
    _gpuprobe_read_listing(node "${status}" "${output}")
    _gpuprobe_driver_findings(
      node_findings
      STATE "${node_state}" DETAIL "${node_detail}" PATH "${node_path}" NOISE "${node_noise}"
    )
    list(APPEND findings ${node_findings})
    if(node_gpus)
      list(APPEND gpus ${node_gpus})
      list(APPEND drivers "${node_version}|${node_release}")
    endif()
  endforeach()
  list(REMOVE_DUPLICATES gpus)
  list(SORT gpus COMPARE NATURAL)
  list(REMOVE_DUPLICATES findings)
  list(TRANSFORM findings APPEND "|on_node=yes")
  _gpuprobe_oldest_driver(driver_version driver_release "${drivers}")
  _gpuprobe_append(findings ${findings})
  _gpuprobe_save(gpus driver_version driver_release)
endfunction()
