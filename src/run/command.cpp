#include "command.hpp"

#include <sys/auxv.h>

#include <stdexcept>

#include "support/paths.hpp"

namespace gpuprobe::run {
namespace {

using namespace inspect;

// The watcher lies beside this program, whose file a task that started with it may have replaced.
// The loader takes no colon in a path, and no long one.
std::string path_of_watcher() {
  constexpr size_t kLongestPath = 250;
  std::string path = Tree().real(reinterpret_cast<const char*>(getauxval(AT_EXECFN))) + ".so";
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0)
    throw std::runtime_error("run needs " + path + ", which is built for x86-64 and AArch64");
  return contains(path, ":") || path.size() > kLongestPath ? path_of_descriptor(file) : path;
}

// In the command's process.
void set_variables(const std::string& watcher, const std::string& record) {
  for (const std::string& one : split(environment_variable("_GPUPROBE_DROPPED"), "\036")) {
    const size_t sign = one.find('=');
    if (sign != std::string::npos) setenv(one.substr(0, sign).c_str(), one.c_str() + sign + 1, 0);
  }
  unsetenv("_GPUPROBE_DROPPED");
  Strings libraries = split(environment_variable("LD_AUDIT"), ":");
  libraries.erase(std::remove(libraries.begin(), libraries.end(), ""), libraries.end());
  add_once(libraries, watcher);
  setenv("LD_AUDIT", join(libraries, ":").c_str(), 1);
  setenv(kRecordVariable, record.c_str(), 1);
}

// Job control is left to stop and continue this process with its group.
sigset_t signals_passed_on() {
  sigset_t signals;
  sigfillset(&signals);
  for (const int number : {SIGTSTP, SIGTTIN, SIGTTOU, SIGCONT}) sigdelset(&signals, number);
  return signals;
}

struct Relayed {
  pid_t command;
  int signal;
};

}  // namespace

// A signal from the terminal or a scheduler has reached the command already, and a second one would
// cut its clean-up short. Only another member of the group can tell: it has had that signal too.
int relay() {
  for (Relayed next{}; read(STDIN_FILENO, &next, sizeof next) == sizeof next;) {
    const timespec patience{0, 30'000'000};
    sigset_t one;
    sigemptyset(&one);
    sigaddset(&one, next.signal);
    if (sigtimedwait(&one, nullptr, &patience) < 0 || getpgid(next.command) != getpgrp())
      kill(next.command, next.signal);
  }
  return 0;
}

process::Ending run_watched(const Strings& command, const Recording& recording) {
  const std::string watcher = path_of_watcher(), record = recording.address();
  const sigset_t signals = signals_passed_on();
  sigset_t blocked_before;
  sigprocmask(SIG_BLOCK, &signals, &blocked_before);
  const auto on_child_before = signal(SIGCHLD, SIG_DFL);

  // Not under this program's name, or `pkill gpuprobe` would look like a signal for the group.
  process::Pipe to_relay;
  char* const relay_words[] = {const_cast<char*>("/proc/self/exe"), const_cast<char*>(kRelay),
                               nullptr};
  const process::Child relay(
      {to_relay.reader(), process::kNothing, process::kNothing, process::kNoLimit, true},
      relay_words);

  std::vector<char*> words;
  for (const std::string& word : command) words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);
  process::Plan plan;
  plan.keeps_terminal = true;
  const auto prepare = [&] {
    set_variables(watcher, record);
    signal(SIGCHLD, on_child_before);
    return sigprocmask(SIG_SETMASK, &blocked_before, nullptr) == 0;
  };
  process::Child child(plan, prepare, words.data());
  while (!child.is_over()) {
    const Relayed next{child.id(), sigwaitinfo(&signals, nullptr)};
    if (next.signal > 0 && next.signal != SIGCHLD &&
        write(to_relay.writer(), &next, sizeof next) < 0)
      kill(next.command, next.signal);
  }
  // Those that were meant for the command must not cost the report.
  for (const timespec none{}; sigtimedwait(&signals, nullptr, &none) > 0;) continue;
  sigaddset(&blocked_before, SIGPIPE);
  sigprocmask(SIG_SETMASK, &blocked_before, nullptr);
  return child.ending();
}

void end_like(const process::Ending& ending) {
  if (ending.signal == 0) exit(ending.code);
  prctl(PR_SET_DUMPABLE, 0);  // a core of this process would replace the command's
  sigset_t none;
  sigemptyset(&none);
  signal(ending.signal, SIG_DFL);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  raise(ending.signal);
  exit(128 + ending.signal);  // the first process of a container is spared its own signals
}

}  // namespace gpuprobe::run
