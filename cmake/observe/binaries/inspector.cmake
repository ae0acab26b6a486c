# The inspector, the program of src/command. An install ships it. A clone builds it on first use,
# into the cache, where it is kept under a hash of its sources.

# Sets <out> to the cache's key for this clone's inspector, or to "" where there are no sources.
function(_gpuprobe_inspector_key out)
  _gpuprobe_own_file(root "")
  set(${out} "" PARENT_SCOPE)
  if(NOT EXISTS "${root}src/command/CMakeLists.txt")
    return()
  endif()
  _gpuprobe_glob(
    sources "${root}"
    src/advice/* src/command/* src/explain/* src/inspect/*.* src/inspect/*/*.?pp src/run/*.*
    src/inspect/include/*/* src/run/*/* src/runtime/image_rule.* src/runtime/include/*/*
    cmake/common/*.h cmake/decide/history.cmake
  )
  # A home directory may be shared by other kinds of machine, and zlib may be installed later.
  _gpuprobe_glob(parts / lib*/ld-*.so* usr/include/zlib.h usr/local/include/zlib.h)
  foreach(source IN LISTS sources)
    file(MD5 "${source}" hash)
    list(APPEND parts ${hash})
  endforeach()
  string(SHA256 key "inspector ${parts}")
  set(${out} ${key} PARENT_SCOPE)
endfunction()

# Sets <out> to a hash of <program>, and of the watcher of `gpuprobe run` that lies beside it.
function(_gpuprobe_inspector_hash out program)
  file(MD5 "${program}" hash)
  set(watcher "")
  if(EXISTS "${program}.so")
    file(MD5 "${program}.so" watcher)
  endif()
  string(MD5 hash "${hash}${watcher}")
  set(${out} ${hash} PARENT_SCOPE)
endfunction()

function(_gpuprobe_copy_inspector program copy)
  file(REMOVE "${copy}" "${copy}.so") # they may be in use
  file(COPY_FILE "${program}" "${copy}")
  file(
    CHMOD "${copy}"
    PERMISSIONS
      OWNER_READ
      OWNER_WRITE
      OWNER_EXECUTE
      GROUP_READ
      GROUP_EXECUTE
      WORLD_READ
      WORLD_EXECUTE
  )
  if(EXISTS "${program}.so")
    file(COPY_FILE "${program}.so" "${copy}.so")
  endif()
endfunction()

# Sets <out> to the inspector if it need not be built, or to "". One from the cache that does not
# start there is tried at <spare>, unless that is "".
function(_gpuprobe_ready_inspector out spare)
  _gpuprobe_inspector_key(key)
  _gpuprobe_own_file(installed ../../libexec/gpuprobe/gpuprobe-inspect)
  set(program "")
  if(key)
    # It runs where it lies, so its name has its own hash too, by which damage shows.
    _gpuprobe_cache_folder(cache)
    _gpuprobe_glob(copies "${cache}" ${key}-*.inspector)
    foreach(copy IN LISTS copies)
      _gpuprobe_inspector_hash(hash "${copy}")
      if(program OR NOT copy MATCHES "-${hash}\\.inspector$")
        continue()
      endif()
      _gpuprobe_program_starts(starts "${copy}" --starts)
      if(NOT starts AND spare)
        _gpuprobe_copy_inspector("${copy}" "${spare}")
        set(copy "${spare}")
        _gpuprobe_program_starts(starts "${copy}" --starts)
      endif()
      if(starts)
        set(program "${copy}")
        _gpuprobe_cache_renew("${copy}") # every process of a watched run needs the watcher
      endif()
    endforeach()
  elseif(EXISTS "${installed}")
    set(program "${installed}")
  endif()
  set(${out} "${program}" PARENT_SCOPE)
endfunction()

# Sets <out> to the result of building the inspector for this machine, whatever the project builds
# for, and without the project's flags.
function(_gpuprobe_build_inspector out timeout)
  _gpuprobe_own_file(sources src/command)
  _gpuprobe_task_folder(folder configure-inspector)
  set(environment CXXFLAGS= LDFLAGS= CMAKE_TOOLCHAIN_FILE= MAKEFLAGS=)
  if(CMAKE_CROSSCOMPILING)
    list(APPEND environment CXX=)
  endif()
  _gpuprobe_find_program(ninja NAMES ninja)
  set(generator -G "Unix Makefiles")
  if(ninja)
    set(generator -G Ninja "-DCMAKE_MAKE_PROGRAM=${ninja}")
  endif()
  _gpuprobe_start_task(
    task configure-inspector
    COMMAND
      "${CMAKE_COMMAND}" -S "${sources}" -B "${folder}" ${generator} -DCMAKE_BUILD_TYPE=
      -DCMAKE_EXE_LINKER_FLAGS=-s
    ENVIRONMENT ${environment} TIMEOUT ${timeout}
  )
  _gpuprobe_result(result ${task})
  _gpuprobe_read(result status)
  if(result.status STREQUAL "exit 0")
    _gpuprobe_start_task(
      task build-inspector
      COMMAND "${CMAKE_COMMAND}" --build "${folder}" --parallel 3
      ENVIRONMENT ${environment} TIMEOUT ${timeout} PRODUCT ../configure-inspector/gpuprobe-inspect
    )
    _gpuprobe_result(result ${task})
  endif()
  set(${out} ${result} PARENT_SCOPE)
endfunction()

# Puts an inspector at <copy>, and sets <out> to "", or else to why there is none. <key> is that of
# the clone's sources.
function(_gpuprobe_fetch_inspector out copy key)
  set(reason "it needs src/, which this copy of GpuProbe lacks")
  _gpuprobe_ready_inspector(program "${copy}.spare")
  if(NOT CMAKE_HOST_SYSTEM_NAME STREQUAL "Linux")
    set(reason "it runs on Linux only")
  elseif(key AND NOT program)
    set(announced ALWAYS)
    if(CMAKE_SCRIPT_MODE_FILE)
      set(announced "")
    endif()
    _gpuprobe_progress("building the inspector, once" ${announced})
    _gpuprobe_build_inspector(result 900)
    _gpuprobe_read(result status output product)
    set(program "${result.product}")
    _gpuprobe_capture(error "(([Ee]rror|not found)[^\n]*\n?[^\n]*)" "${result.output}")
    string(REGEX REPLACE "[ \n]+" " " error "${result.status} ${error}")
    set(reason "it could not be built (${error})")
    _gpuprobe_cache_folder(cache)
    if(program AND cache)
      _gpuprobe_inspector_hash(hash "${program}")
      _gpuprobe_cache_publish("${program}.so" "${cache}/${key}-${hash}.inspector.so")
      _gpuprobe_cache_publish("${program}" "${cache}/${key}-${hash}.inspector")
    endif()
  endif()
  if(program)
    _gpuprobe_copy_inspector("${program}" "${copy}")
    set(reason "")
  endif()
  set(${out} "${reason}" PARENT_SCOPE)
endfunction()

# Sets <out> to the inspector, built if need be, or to "" and <reason> to why there is none. The
# program is a copy in the work directory, which outlasts the cache's pruning.
function(_gpuprobe_find_inspector out reason)
  _gpuprobe_work_folder(folder)
  set(copy "${folder}/gpuprobe-inspect")
  get_property(looked_for GLOBAL PROPERTY _gpuprobe.no_inspector SET)
  if(NOT looked_for)
    _gpuprobe_inspector_key(key)
    _gpuprobe_recall(copied inspector)
    set(lack "")
    _gpuprobe_program_starts(starts "${copy}" --starts)
    if(NOT key OR NOT key STREQUAL copied OR NOT starts)
      file(MAKE_DIRECTORY "${folder}")
      _gpuprobe_fetch_inspector(lack "${copy}" "${key}")
    endif()
    if(NOT lack)
      _gpuprobe_remember(inspector "${key}")
    endif()
    set_property(GLOBAL PROPERTY _gpuprobe.no_inspector "${lack}")
  endif()
  get_property(lack GLOBAL PROPERTY _gpuprobe.no_inspector)
  if(lack)
    set(copy "")
  endif()
  set(${out} "${copy}" PARENT_SCOPE)
  set(${reason} "${lack}" PARENT_SCOPE)
endfunction()
