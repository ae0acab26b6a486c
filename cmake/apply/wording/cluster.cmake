# Findings about profiles and launchers.
# gersemi: off

_gpuprobe_word(profile-unreadable error [[
The profile {file} cannot be used: {problem}.
Record it again with `gpuprobe profile`, or take it out of GPUPROBE_PROFILE.]])
_gpuprobe_word(profile-no-gpu notice [[
No GPU is listed in the profile {files}
If that machine has one, record it again where `gpuprobe` shows the GPU.]])
_gpuprobe_word(launcher-unused notice [[
GPUPROBE_LAUNCHER is not used, because GPUPROBE_PROFILE is set.]])
_gpuprobe_word(launcher-failed error [[
GPUPROBE_LAUNCHER failed ({status}): {launcher}
Nodes that started the probes: {started}. Nodes that finished: {finished}.
{chatter}
The nodes must see this build folder. To do without the launcher: -DGPUPROBE_LAUNCHER=]])
_gpuprobe_word(launcher-timeout error [[
GPUPROBE_LAUNCHER timed out after {seconds} s, and its job was cancelled: {launcher}
Nodes that started the probes: {started}. Nodes that finished: {finished}.
{chatter}
Wait longer (-DGPUPROBE_QUEUE_TIMEOUT=<seconds>), or use a profile (-DGPUPROBE_PROFILE=<file>).]])
_gpuprobe_word(launcher-no-gpu error [[
GPUPROBE_LAUNCHER ran the probes, but no node showed a GPU: {launcher}
Ask the scheduler for one, as in: "-DGPUPROBE_LAUNCHER=srun;--gpus=1"]])
