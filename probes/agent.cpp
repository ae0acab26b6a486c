// Runs on a cluster node, under GPUPROBE_LAUNCHER: lists the node's GPUs, then runs probes side by
// side, each under a time limit that starts here and not in the queue.
//
//   agent SECONDS DEVICE_PROBE [NAME=VALUE]... [-- NAME once|each PROGRAM ARGUMENT|-]...
//
// `each` runs once for each kind of GPU. Every line printed names this process, the task and the
// GPU, so that the output of many nodes can be interleaved. POSIX only, as schedulers are.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

namespace {

constexpr int kMostRuns = 1024;
constexpr int kLineSize = 2400;  // under PIPE_BUF, so that a line is written whole
constexpr int kNoGpu = -1;
constexpr int kCannotStart = 127;

struct Run {
  const char* name;
  int gpu;
  pid_t process;
  FILE* output;
};

char node[48];  // tells this process from those on other nodes, without naming the host
Run runs[kMostRuns];
int run_count = 0;

double now() {
  timespec time{};
  clock_gettime(CLOCK_MONOTONIC, &time);
  return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

void say(const char* task, int gpu, const char* text) {
  printf("\n@gpuprobe-node %s %s %d %s\n", node, task, gpu, text);
  fflush(stdout);
}

// Narrows CUDA_VISIBLE_DEVICES to one GPU, within what the scheduler gave.
void show_only(int gpu) {
  char chosen[128];
  snprintf(chosen, sizeof chosen, "%d", gpu);
  const char* entry = getenv("CUDA_VISIBLE_DEVICES");
  for (int i = 0; i < gpu && entry != nullptr; ++i) {
    entry = strchr(entry, ',');
    if (entry != nullptr) ++entry;
  }
  if (entry != nullptr) sscanf(entry, "%127[^,]", chosen);
  setenv("CUDA_VISIBLE_DEVICES", chosen, 1);
}

void start(const char* name, int gpu, const char* program, const char* argument) {
  FILE* output = run_count < kMostRuns ? tmpfile() : nullptr;
  const pid_t process = output != nullptr ? fork() : -1;
  if (process < 0) {
    perror("gpuprobe agent");
    exit(1);
  }
  if (process == 0) {
    dup2(fileno(output), STDOUT_FILENO);
    dup2(fileno(output), STDERR_FILENO);
    if (gpu != kNoGpu) show_only(gpu);
    execl(program, program, strcmp(argument, "-") == 0 ? nullptr : argument, nullptr);
    perror(program);
    _exit(kCannotStart);
  }
  runs[run_count++] = Run{name, gpu, process, output};
}

// Waits for a run, and passes on its output and how it ended.
void finish(const Run& run, double deadline) {
  int status = 0;
  pid_t ended = 0;
  while ((ended = waitpid(run.process, &status, WNOHANG)) == 0 && now() < deadline) usleep(5000);
  if (ended == 0) kill(run.process, SIGKILL);  // not waited for: a driver can block even this

  char line[kLineSize];
  int noise_left = 20;
  rewind(run.output);
  while (fgets(line, sizeof line, run.output) != nullptr) {
    line[strcspn(line, "\n")] = '\0';
    const bool tagged = strncmp(line, "@gpuprobe:", 10) == 0;
    if (tagged || (line[0] != '\0' && noise_left-- > 0)) say(run.name, run.gpu, line);
  }
  if (ended == 0) {
    snprintf(line, sizeof line, "@gpuprobe:status timeout");
  } else if (WIFSIGNALED(status)) {
    snprintf(line, sizeof line, "@gpuprobe:status %s %s",
             WTERMSIG(status) == SIGKILL ? "killed" : "crash", strsignal(WTERMSIG(status)));
  } else {
    snprintf(line, sizeof line, "@gpuprobe:status exit %d", WEXITSTATUS(status));
  }
  say(run.name, run.gpu, line);
}

// Starts a task on the first GPU of each kind in the device probe's output.
void start_on_each_kind(FILE* listing, char** task) {
  constexpr int kMostKinds = 64;
  static char kinds[kMostKinds][300];
  int kind_count = 0;
  char line[kLineSize];
  rewind(listing);
  while (kind_count < kMostKinds && fgets(line, sizeof line, listing) != nullptr) {
    int gpu = 0;
    int architecture = 0;
    char name[256] = "";
    if (sscanf(line, "@gpuprobe:gpu %d %d %*d %*d %*d %255[^\n]", &gpu, &architecture, name) < 2) {
      continue;
    }
    snprintf(kinds[kind_count], sizeof kinds[0], "%d %s", architecture, name);
    int first = 0;
    while (strcmp(kinds[first], kinds[kind_count]) != 0) ++first;
    if (first < kind_count) continue;
    ++kind_count;
    start(task[0], gpu, task[2], task[3]);
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 3) {
    fputs("usage: agent SECONDS DEVICE_PROBE [NAME=VALUE]... [-- TASK]...\n", stderr);
    return 2;
  }
  const double limit = atof(argv[1]);
  snprintf(node, sizeof node, "%lx-%llx", static_cast<long>(getpid()),
           static_cast<long long>(now() * 1e9));
  int next = 3;
  for (; next < argc && strcmp(argv[next], "--") != 0; ++next) putenv(argv[next]);

  say("agent", kNoGpu, "@gpuprobe:started");
  start("devices", kNoGpu, argv[2], "--list");
  finish(runs[0], now() + limit);
  for (; next + 4 < argc; next += 5) {
    char** task = &argv[next + 1];
    if (strcmp(task[1], "each") == 0) {
      start_on_each_kind(runs[0].output, task);
    } else {
      start(task[0], kNoGpu, task[2], task[3]);
    }
  }
  const double deadline = now() + limit;
  for (int i = 1; i < run_count; ++i) finish(runs[i], deadline);
  say("agent", kNoGpu, "@gpuprobe:done");
  return 0;
}
