# What one survey learns and decides. A flow stores a record under the name of its type.
# A field called `findings` holds what its writer found wrong; the flow reports them.
# gersemi: off

_gpuprobe_declare_record(settings # observe/settings.cmake
  timeout # seconds that a probe may run
  compile_timeout
  job_timeout # seconds that a launcher's job may take, queue and all
  detect strict refresh # the switches of those names
  profiles launcher # paths; a command
  ignored # ids of findings
  cache_root
  findings
)
_gpuprobe_declare_record(request # observe/request.cmake: the list that was asked for
  entries # shielded, as typed: 8.6+PTX;Hopper
  origin # the variable that held them, or ""
  off # the project's own flags choose
  default specific # the arguments of gpuprobe_enable_cuda()
  plain # the project may do sums on the entries, so -real and -virtual are spared it
  arm # the build is for an Arm processor
  packager # the tool that is making a package of the build, or ""
  chosen cudaarchs # CMAKE_CUDA_ARCHITECTURES if somebody chose it; CUDAARCHS
  findings
)
_gpuprobe_declare_record(reading # decide/lists/resolve.cmake: a list against a compiler's targets
  images # all that it asks for
  auto # it also asks for the GPUs found
  unknown # entries that are not understood
  lacking renamed # rows of listed_target: the compiler lacks them, or has another name for them
)
_gpuprobe_declare_record(listed_target entry target) # a row
_gpuprobe_declare_record(build # decide/lists/resolve.cmake: what is built
  enabled # with CUDA
  images # sm_86;sm_90;compute_90
  architectures # the same as CMake spells it: 86-real;90
  basis origin # typed, detected, default, portable, off or (watched) project; the request's origin
  groups # rows of target_group, once the audit has run
  variants # the images, with spaces, of each code that is meant for all the GPUs
  trials # rows of trial
  float128 # host code may use __float128
  findings
)
_gpuprobe_declare_record(survey # flow/survey.cmake: one that has begun
  optional # as for _gpuprobe_begin_survey
  request # or "" where there is no toolkit
  float128 compiling # the tasks of the C++ compiler's test and of the test compile
  test # its record, or "" until it has ended
  usage_tests # or "" if there are to be none
  trial_builds placements # of the kernel trial here: first the one, then the other
  runs # rows of run, from a launcher
)
_gpuprobe_declare_record(overlap # flow/overlap.cmake: a survey that runs beside CMake's own work
  survey
  cache_entries # the names in CMake's cache before that began
)
_gpuprobe_declare_record(attempt # decide/lists/offers.cmake: what the rules say of a piece of advice
  list # its entries, or "" where the list stays as it was asked for
  left brought # the complaints that there would be; the warnings and errors among them that are new
)
_gpuprobe_declare_record(standing # decide/coverage.cmake: how a build serves a kind of GPU
  how image # see _gpuprobe_judge_gpu; `how` may also be not-built, unknown or prohibited
  trial detail # the outcome of its trial, and the reason
)
_gpuprobe_declare_record(verdicts all) # flow/check.cmake: those of the probes checked so far
_gpuprobe_declare_record(header name verdicts) # flow/config.cmake: the last config.h, and what it has
_gpuprobe_declare_record(scope # flow/enable.cmake: the call that surveyed
  folder # its build folder, where the report goes
  way # call (of gpuprobe_enable_cuda) or check; or, as a guest, inject or watch
  unsaid # a guest's findings, which wait for the audit
)
_gpuprobe_declare_record(report # flow/announce.cmake: what has been said so far
  lines # of the summary
  messages # rows of message
)
_gpuprobe_declare_record(message severity id text) # a row: a finding in words
_gpuprobe_declare_record(enabling # apply/language.cmake: what enable_language(CUDA) was given
  environment # rows of variable, to be put back
  fills_in # CMake was left to fill in CMAKE_CUDA_ARCHITECTURES
)
_gpuprobe_declare_record(variable name value) # a row
