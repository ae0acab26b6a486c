"""A watched command behaves as an unwatched one does."""

import json
import os
import pty
import shutil
import signal
import subprocess
import sys
import unittest
from pathlib import Path

from support.made_up import code
from support.watching import RUN, SCALE, Watching, machine

COUNTS_SIGNALS = """import signal, sys, time
seen = []
signal.signal(int(sys.argv[1]), lambda *_: seen.append(1))
print("ready", flush=True)
while not seen: time.sleep(0.01)
time.sleep(0.3)
sys.exit(10 + len(seen))
"""
SCRIBBLES = """import os, random
random.seed(1)
with open(os.environ["_GPUPROBE_RECORD"].split()[1], "r+b") as record:
    record.write(random.randbytes(2 << 20))
"""


class Harmless(Watching):
    def start(self, *command, **more):
        process = subprocess.Popen(
            [*RUN, *command],
            env=machine(),
            cwd=self.home,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            **more,
        )
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def test_arguments_and_streams(self):
        words = ["a;b", "", "--report", "--help", "--context", "[\n", "$(x) \\"]
        process = self.start(
            "sh", "-c", 'cat; printf "<%s>" "$@"; exit 7', "sh", *words, stdin=subprocess.PIPE
        )
        out, _ = process.communicate(b"\xff\0")
        self.assertEqual(
            (process.returncode, out),
            (7, b"\xff\0" + "".join(f"<{word}>" for word in words).encode()),
        )

    def test_variables_descriptors_and_signal_masks(self):
        env = machine(
            **{"BASH_FUNC_module%%": "() { echo 'a\nb'\n}", "odd-name": "1", "PWD": self.home}
        )
        for command in (
            ["env", "-0"],
            ["ls", "/proc/self/fd"],
            ["grep", "^Sig[BI]", "/proc/self/status"],
        ):
            plain, watched = (
                set(self.call(*start, *command, env=env).stdout.split("\0")) for start in ((), RUN)
            )
            added = {one.split("=")[0] for one in plain ^ watched} - {"_"}
            self.assertEqual(
                added, {"LD_AUDIT", "_GPUPROBE_RECORD"} if command[0] == "env" else set()
            )

    def test_a_signal_arrives_once(self):
        for send, number in (
            (os.kill, signal.SIGTERM),
            (os.killpg, signal.SIGTERM),
            (os.kill, signal.SIGUSR1),
        ):
            process = self.start(
                sys.executable, "-c", COUNTS_SIGNALS, str(int(number)), start_new_session=True
            )
            process.stdout.readline()
            send(process.pid, number)
            self.assertEqual(process.wait(60), 11, (send, number))

    def test_the_terminal(self):
        child, terminal = pty.fork()
        if child == 0:
            script = f"open('/dev/tty')\n{COUNTS_SIGNALS}"
            os.execve(RUN[0], [*RUN, sys.executable, "-c", script, "2"], machine())
        self.addCleanup(os.close, terminal)
        self.assertIn(b"ready", os.read(terminal, 100))
        os.write(terminal, b"\x03")
        self.assertEqual(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), 11)

    def test_the_record_survives_a_crash(self):
        for number in (signal.SIGKILL, signal.SIGSEGV):
            report = self.watch(
                self.client(), *SCALE, "launch=5", f"raise={int(number)}", status=-number
            )
            self.assertEqual(report.launches, 5)

    def test_the_command_does_not_outlive_it(self):
        process = self.start("sh", "-c", "echo ready; exec sleep 600")
        process.stdout.readline()
        process.kill()
        self.assertEqual(process.communicate(timeout=60)[0], b"")

    def test_threads_and_fork(self):
        report = self.watch(self.client(), *SCALE, "fork", "threads=50000")
        self.assertEqual((report.launches, report.findings), (400000, []))

    def test_sanitizers(self):
        for sanitizer in ("thread", "address"):
            app = self.client("app", None, f"-fsanitize={sanitizer}")
            command = ("setarch", os.uname().machine, "-R", app, *SCALE, "launch=2")
            if (
                self.call(
                    *command, status=None, env=machine(ASAN_OPTIONS="detect_leaks=0")
                ).returncode
                != 0
            ):
                self.skipTest(f"the {sanitizer} sanitizer does not work here")
            report = self.watch(*command, ASAN_OPTIONS="detect_leaks=0")
            self.assertEqual((report.launches, report.findings), (2, []))

    def test_a_preloaded_sanitizer(self):
        library = self.call("cc", "-print-file-name=libasan.so").stdout.strip()
        if not os.path.isabs(library):
            self.skipTest("needs libasan")
        report = self.watch("sh", "-c", "echo $LD_PRELOAD", LD_PRELOAD=library)
        self.assertEqual(report.out, library + "\n")

    def test_what_cannot_be_watched_is_named(self):
        static = self.link("alone", "", "-static", program=True)
        for command in ([static], ["sh", "-c", f"'{static}'; true"], ["env", "-i", "/bin/true"]):
            report = self.watch(*command)
            self.assertEqual(report.complaint()["id"], "run-unwatched")
            self.assertIn("No launch or compile was seen", report.screen)

    def test_execl_and_its_like(self):
        static = self.link("alone", "", "-static", program=True)
        words = [str(number) for number in range(2000)]
        listed = json.dumps(["sh", "-c", 'echo "$ONLY" "$@"', "sh", *words])[1:-1]
        for function, start, last, only in (
            ("execl", "/bin/", "", ""),
            ("execlp", "", "", ""),
            ("execle", "/bin/", ', (putenv("ONLY=this"), environ)', "this"),
        ):
            source = f"""#include <stdlib.h>
#include <unistd.h>
extern char** environ;
int main(int count, char** words) {{
  {function}("./none", "none", NULL{last});
  {function}(words[1], {listed}, NULL{last});
}}"""
            self.call("cc", self.write("starter.c", source), "-o", "starter")
            report = self.watch("./starter", f"{start}sh")
            self.assertEqual((report.out, report.findings), (" ".join([only, *words]) + "\n", []))
            self.assertEqual(self.watch("./starter", static).json["unwatched"], ["alone"])

    def test_a_limit_on_files_is_named(self):
        self.watch("true")  # The program may have to be built first.
        command = ("sh", "-c", 'ulimit -f 20000; exec "$@"', "sh", *RUN, "true")
        self.assertIn("ulimit -f", self.call(*command, status=2, env=machine()).stderr)

    def test_the_cache_changes_during_a_run(self):
        self.watch("true")
        (shared,) = Path(os.environ["GPUPROBE_CACHE_DIR"]).glob("probes-*")
        own = self.home / "cache" / shared.name
        own.mkdir(mode=0o700, parents=True)
        for pattern in ("*.inspector", "*.inspector.so"):
            for file in shared.glob(pattern):
                os.utime(shutil.copy(file, own), (0, 0))
        script = (
            'find "$1" -name "*.so" -mtime -1; CUDA_VISIBLE_DEVICES= "$2" start; exec rm -r "$1"'
        )
        report = self.watch(
            "sh", "-c", script, "sh", own, self.client(), GPUPROBE_CACHE_DIR=own.parent
        )
        self.assertIn(".inspector.so", report.out)
        self.assertIn("this machine has Simulated GPU", report.complaint()["message"])

    def test_the_loader_as_a_command(self):
        self.assertEqual(self.watch("ldd", self.client()).findings, [])

    def test_a_report_on_standard_output_follows_the_commands_own(self):
        command = (*RUN, "--report", "/dev/stdout", "echo", "first")
        self.call("sh", "-c", '"$@" > out', "sh", *command, env=machine())
        self.assertRegex((self.home / "out").read_text(), '^first\n{"format"')

    def test_the_record_is_private_and_has_no_secret(self):
        script = 'set -- $_GPUPROBE_RECORD; stat -L -c %a "$2"; echo "$2"; grep -ac "hun[t]er2" "$2"; true'
        command = ("sh", "-c", f"'{self.client()}' start hunter2; sh -c '{script}'", "hunter2")
        mode, path, count = self.watch(*command, TOKEN="hunter2").out.split()
        self.assertEqual((mode, count, os.path.exists(path)), ("600", "0", False))

    def test_a_spoilt_record(self):
        self.assertIn("run-record-full", self.watch(sys.executable, "-c", SCRIBBLES).ids("warning"))

    def test_ranks_are_folded(self):
        good, bad = self.client("good"), self.client("bad", code("90"))
        script = f'for r in 0 1 2 5; do RANK=$r "{bad}" "$@" & done; RANK=3 "{good}" "$@"; wait'
        report = self.watch("sh", "-c", script, "sh", *SCALE, "launch=1")
        self.assertRegex(report.complaint()["message"], r"^On ranks 0-2 and 5: scale")
        self.assertEqual(len(report.json["failures"]), 1)

    def test_wrong_calls_run_nothing(self):
        for words, status in (
            (["--report", "none/r.json"], 2),
            (["--report", "."], 2),
            (["--bad"], 2),
            (["./none"], 127),
            (["./env"], 126),
        ):
            done = self.call(*RUN, *words, "touch", "ran", status=status, env=machine())
            self.assertRegex(done.stderr, "^gpuprobe: ")
        self.assertFalse((self.home / "ran").exists())


if __name__ == "__main__":
    unittest.main()
