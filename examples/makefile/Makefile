# GpuProbe without a CMake project: `gpuprobe` supplies config.h and nvcc's flags.
GPUPROBE ?= gpuprobe
CUDACXX ?= nvcc
export CUDACXX

app: main.cu config.h gencode.flags
	$(CUDACXX) $$(cat gencode.flags) -I. $< -o $@

# Asked on every run and replaced only on a change, so other GPUs or settings rebuild the program
# and nothing else does. Unlike $(shell ...), a recipe stops the build on an error finding.
replace_if_changed = if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

gencode.flags: FORCE
	$(GPUPROBE) archs --format nvcc >$@.new
	@$(replace_if_changed)

config.h: FORCE
	$(GPUPROBE) header >$@.new
	@$(replace_if_changed)

clean:
	rm -f app config.h gencode.flags *.new

.PHONY: clean FORCE
