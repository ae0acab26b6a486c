# The survey that gpuprobe_enable_cuda() and the command line share: observe the toolkit and the
# machine, decide on a list, and try it. The steps are ordered so that compiles run while the driver
# starts. A survey has two halves, so that CMake can identify the compiler in between.

# Sets <out> to the machine. Under a launcher one job both lists the GPUs and tries the kernel, so
# the kernel is built as for every GPU at once: a driver picks from that what `auto` picks for its
# GPU. Sets <trial_runs> to what came of that. <request> is "" where there is no toolkit.
function(_gpuprobe_observe_machine out trial_runs site helpers toolkit request)
  _gpuprobe_read(site source profiles launcher)
  set(runs "")
  if(site.source STREQUAL "local")
    _gpuprobe_read_local_machine(machine ${helpers})
  elseif(site.source STREQUAL "profile")
    _gpuprobe_read_profiles(machine "${site.profiles}" "${site.launcher}")
  elseif(site.source STREQUAL "launcher")
    set(job "")
    if(request)
      _gpuprobe_read(toolkit targets)
      _gpuprobe_numbers(every_gpu "${toolkit.targets}")
      _gpuprobe_resolve(build ${request} "${every_gpu}" ${toolkit})
      _gpuprobe_start_trial_builds(builds ${build} ${toolkit} ${helpers})
      _gpuprobe_trial_job(job "${builds}" ${build} ${toolkit})
    endif()
    _gpuprobe_read_remote_machine(machine runs ${site} ${helpers} "${job}")
  else()
    _gpuprobe_unseen_machine(machine ${site.source})
  endif()
  set(${out} ${machine} PARENT_SCOPE)
  set(${trial_runs} "${runs}" PARENT_SCOPE)
endfunction()

# Sets <out> to what is wrong with a <build>, with the lists and toolkits that would do better.
function(_gpuprobe_judge_build out request toolkit machine build)
  _gpuprobe_read(build enabled findings trials)
  _gpuprobe_refused_cache_folder(folder)
  if(folder)
    _gpuprobe_finding(build.findings cache-not-private folder "${folder}")
  endif()
  if(build.enabled)
    _gpuprobe_jit_setting(jit_setting)
    _gpuprobe_coverage_findings(coverage ${toolkit} ${machine} ${build} "${jit_setting}")
    _gpuprobe_unusable_findings(unusable "${build.trials}")
    _gpuprobe_package_list_finding(packaged ${request} ${toolkit} ${machine} ${build})
    list(APPEND build.findings ${coverage} ${unusable} ${packaged})
  endif()
  set(others "")
  if(build.findings MATCHES "[|]needs=")
    _gpuprobe_other_toolkits(others ${toolkit})
  endif()
  _gpuprobe_add_offers(
    build.findings "${build.findings}" "${request}" ${toolkit} ${machine} "${others}"
  )
  set(${out} "${build.findings}" PARENT_SCOPE)
endfunction()

# Starts the test compile, and sets <out> to its task. What the cache has is read now, while the
# driver starts: then <test> is set to its record. With <usage>, <usage_tests> are readied now too,
# and begin unless they would slow a test compile for which CMake's own test is waiting.
function(_gpuprobe_start_testing out test usage_tests usage float128 cxx toolkit)
  _gpuprobe_start_toolchain_test(compiling ${toolkit} ${float128})
  set(${out} ${compiling} PARENT_SCOPE)
  _gpuprobe_result_if_ready(cached ${compiling})
  if(cached)
    _gpuprobe_read_toolchain_test(record ${compiling} ${float128} ${cxx} ${toolkit})
    set(${test} ${record} PARENT_SCOPE)
  endif()
  if(usage)
    _gpuprobe_ready_usage_tests(tests ${cxx} ${toolkit})
    set(${usage_tests} ${tests} PARENT_SCOPE)
    if(cached OR CMAKE_CUDA_COMPILER_LOADED)
      _gpuprobe_begin_usage_tests(${tests})
    endif()
  endif()
endfunction()

# Stores the <toolkit> and the <request>, which is "" where there is no toolkit.
function(_gpuprobe_keep_toolkit toolkit request)
  _gpuprobe_store(toolkit ${toolkit})
  if(request)
    _gpuprobe_store(request ${request})
  endif()
endfunction()

# The audit and the command line replace the survey's build through this.
function(_gpuprobe_keep_build build)
  _gpuprobe_store(build ${build})
endfunction()

# The first half: stores the toolkit, the machine and the list in the present scope, and sets <out>
# to the survey. <optional>, <specific> and <default> (its entries) are as for
# gpuprobe_enable_cuda(), and <plain> as in the request. With <usage>, the survey also begins the
# tests of usage.cmake.
function(_gpuprobe_begin_survey out optional specific default plain usage)
  _gpuprobe_read_settings(settings)
  _gpuprobe_start_engine(${settings})
  _gpuprobe_find_site(site ${settings})
  _gpuprobe_start_early_listing(early ${site})
  _gpuprobe_find_cxx(cxx)
  _gpuprobe_start_helpers(helpers ${site} ${cxx} "${early}")
  _gpuprobe_start_float128(float128 ${cxx})
  _gpuprobe_question_toolkit(toolkit questions)
  _gpuprobe_with_listing(helpers ${helpers} ${site})
  _gpuprobe_read_toolkit(toolkit ${toolkit} "${questions}")
  _gpuprobe_read(toolkit failure)

  set(request "")
  set(compiling "")
  set(test "")
  set(usage_tests "")
  if(NOT toolkit.failure)
    _gpuprobe_start_testing(compiling test usage_tests ${usage} ${float128} ${cxx} ${toolkit})
    _gpuprobe_read_request(request ${toolkit} "${default}" ${specific} ${plain})
  endif()
  _gpuprobe_observe_machine(machine runs ${site} ${helpers} ${toolkit} "${request}")

  _gpuprobe_make_blank(build build)
  set(trial_builds "")
  if(request)
    _gpuprobe_read(machine architectures source gpus)
    _gpuprobe_resolve(build ${request} "${machine.architectures}" ${toolkit})
    _gpuprobe_amend(build enabled 1)
    if(machine.source STREQUAL "local" AND machine.gpus)
      _gpuprobe_start_trial_builds(trial_builds ${build} ${toolkit} ${helpers})
    endif()
  endif()
  _gpuprobe_make(
    survey survey
    optional ${optional} request "${request}" float128 ${float128}
    compiling "${compiling}" test "${test}" usage_tests "${usage_tests}"
    trial_builds "${trial_builds}" placements "" runs "${runs}"
  )
  set(${out} ${survey} PARENT_SCOPE)

  _gpuprobe_store(settings ${settings})
  _gpuprobe_store(site ${site})
  _gpuprobe_store(helpers ${helpers})
  _gpuprobe_store(cxx ${cxx})
  _gpuprobe_keep_toolkit(${toolkit} "${request}")
  _gpuprobe_store(machine ${machine})
  _gpuprobe_keep_build(${build})
  _gpuprobe_keep_verdicts("")
  _gpuprobe_keep_report("" "")
endfunction()

# Sets <out> to <survey> with its kernel trial queued, once that is built.
function(_gpuprobe_place_trial out survey)
  _gpuprobe_fetch(site toolkit machine build)
  _gpuprobe_read(survey trial_builds)
  _gpuprobe_read(build images)
  _gpuprobe_trial_job(job "${survey.trial_builds}" ${build} ${toolkit})
  if(job)
    _gpuprobe_probe_environment(environment ${machine} "${build.images}")
    _gpuprobe_start_local_job(placements ${job} ${site} ${machine} "${environment}")
    _gpuprobe_amend(survey placements "${placements}")
  endif()
  _gpuprobe_amend(survey trial_builds "")
  set(${out} ${survey} PARENT_SCOPE)
endfunction()

# Sets <out> to <survey> with the outcome of its test compile, for which it waits. If that is good,
# the usage tests begin.
function(_gpuprobe_await_test_compile out survey)
  _gpuprobe_fetch(cxx toolkit)
  _gpuprobe_read(survey float128 compiling test usage_tests)
  set(test "${survey.test}")
  if(NOT test)
    _gpuprobe_read_toolchain_test(test ${survey.compiling} ${survey.float128} ${cxx} ${toolkit})
  endif()
  _gpuprobe_read(test failure)
  if(survey.usage_tests AND NOT test.failure)
    _gpuprobe_begin_usage_tests(${survey.usage_tests})
  endif()
  _gpuprobe_amend(survey test ${test})
  set(${out} ${survey} PARENT_SCOPE)
endfunction()

# Sets <out> to what a <survey> has found so far, with the toolkit's <failure> if there is one.
function(_gpuprobe_survey_findings out survey failure)
  _gpuprobe_fetch(settings toolkit machine build)
  _gpuprobe_read(survey request test)
  set(observed ${settings} ${survey.request} ${machine} ${survey.test})
  _gpuprobe_gather(findings "${observed}" findings)
  _gpuprobe_judge_build(judged "${survey.request}" ${toolkit} ${machine} ${build})
  set(${out} ${findings} ${failure} ${judged} PARENT_SCOPE)
endfunction()

# The second half: waits for the kernel trial and the test compile, and sets <out> to the findings.
# It says nothing itself.
function(_gpuprobe_end_survey out survey)
  _gpuprobe_place_trial(survey ${survey})
  _gpuprobe_fetch(settings toolkit machine build)
  _gpuprobe_read(survey optional request placements runs)
  _gpuprobe_read(toolkit failure)
  set(failure "${toolkit.failure}")
  if(survey.request)
    foreach(placement IN LISTS survey.placements)
      _gpuprobe_placement_run(run ${placement})
      list(APPEND survey.runs "${run}")
    endforeach()
    _gpuprobe_read_trials(trials "${survey.runs}" ${machine} ${build})
    _gpuprobe_await_test_compile(survey ${survey})
    _gpuprobe_read(survey test)
    set(test ${survey.test})
    _gpuprobe_read(test failure float128)
    _gpuprobe_amend(build trials "${trials}" float128 ${test.float128})
    set(failure "${test.failure}")
  endif()
  _gpuprobe_read(survey usage_tests)
  _gpuprobe_keep_usage_tests("${survey.usage_tests}" "${failure}")
  _gpuprobe_weigh_toolkit_failure(build failure ${build} "${failure}" ${survey.optional} ${settings})
  _gpuprobe_keep_build(${build})
  _gpuprobe_survey_findings(findings ${survey} "${failure}")
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()
