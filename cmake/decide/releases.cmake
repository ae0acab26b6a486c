# What is documented about CUDA releases. For advice only: what a compiler accepts comes from the
# compiler.

# Sets <first> and <last> to the releases that have <target>; "" where unknown or still current.
function(_gpuprobe_releases_with target first last)
  # gersemi: off
  set(table
    "20|21=3.0-8.0" "30|32=4.2-10.2" "35|37=5.0-11.8" "5[023]|6[012]|7[02]=6.0-12.9"
    "75=10.0-" "80=11.0-" "86=11.1-" "87=11.4-" "89|90=11.8-" "90a=12.0-"
    "1[02]0a?=12.8-" "101a?=12.8-12.9" "101f=12.9-12.9" "1[02]0f|103[af]?|121[af]?=12.9-"
    "88|110[af]?=13.0-" "107[af]?=13.4-")
  # gersemi: on
  set(${first} "" PARENT_SCOPE)
  set(${last} "" PARENT_SCOPE)
  foreach(row IN LISTS table)
    string(REGEX MATCH "^(.*)=(.*)-(.*)$" matched "${row}")
    set(from "${CMAKE_MATCH_2}")
    set(until "${CMAKE_MATCH_3}")
    if(target MATCHES "^(${CMAKE_MATCH_1})$")
      set(${first} "${from}" PARENT_SCOPE)
      set(${last} "${until}" PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

# Sets <out> to the oldest driver release that runs programs of CUDA <toolkit>, or to "".
function(_gpuprobe_driver_needed out toolkit)
  set(table "10000=410 10010=418 10020=440 11000=450 12000=525 13000=580")
  _gpuprobe_least_driver(least ${toolkit})
  _gpuprobe_capture(release "${least}=([0-9]+)" "${table}")
  set(${out} "${release}" PARENT_SCOPE)
endfunction()

# For a <target> that CUDA <toolkit> lacks, sets <out> to the facts of a finding: the newer release
# that brings it ("first") or the older one that still had it ("last").
function(_gpuprobe_release_facts out target toolkit)
  _gpuprobe_releases_with(${target} first last)
  _gpuprobe_version_text(release ${toolkit})
  if(last AND release VERSION_GREATER last)
    set(${out} needs ${target} last ${last} PARENT_SCOPE)
  elseif(first AND release VERSION_LESS first)
    set(${out} needs ${target} first ${first} PARENT_SCOPE)
  elseif(first)
    set(${out} needs ${target} nvcc_has ${first} PARENT_SCOPE)
  else()
    set(${out} needs ${target} unheard_of ${target} PARENT_SCOPE)
  endif()
endfunction()

# Adds to each finding that needs a target, or an older toolkit, the newest of <toolkits> (records
# "version|path|targets") that has it and that <driver> can run.
function(_gpuprobe_name_installed_toolkits out findings toolkits driver)
  list(SORT toolkits COMPARE NATURAL ORDER DESCENDING)
  set(named "")
  foreach(finding IN LISTS findings)
    _gpuprobe_finding_fact(needs "${finding}" needs)
    foreach(toolkit IN LISTS toolkits)
      _gpuprobe_fields("${toolkit}" version path targets)
      _gpuprobe_version_number(number ${version})
      _gpuprobe_driver_suffices(starts ${number} ${driver})
      if(starts AND needs AND " ${targets} " MATCHES " ${needs} ")
        string(APPEND finding "|installed=${path}|installed_version=${version}")
        break()
      endif()
    endforeach()
    list(APPEND named "${finding}")
  endforeach()
  set(${out} "${named}" PARENT_SCOPE)
endfunction()
