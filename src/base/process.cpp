#include "base/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdlib>

#ifdef __APPLE__
#include <mach-o/dyld.h>
extern char** environ;
#endif

#include "base/clock.hpp"
#include "base/files.hpp"
#include "base/path.hpp"
#include "base/text.hpp"

namespace ambit {
namespace {

struct Channel {
  explicit Channel(bool to_child) {
    int ends[2];
    if (::pipe(ends) != 0) throw system_error("make", "a pipe");
    ours = Descriptor(ends[to_child ? 1 : 0]);
    theirs = Descriptor(ends[to_child ? 0 : 1]);
    for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
    ::fcntl(ours.get(), F_SETFL, O_NONBLOCK);
  }

  Descriptor ours;
  Descriptor theirs;
};

std::vector<char*> null_ended(const std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

pid_t spawn(const std::vector<std::string>& command, Channel (&streams)[3],
            const std::optional<Surroundings>& surroundings) {
  std::vector<char*> argv = null_ended(command);
  std::vector<std::string> variables;
  if (surroundings) {
    for (const auto& [name, value] : surroundings->variables) variables.push_back(concat(name, "=", value));
  }

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int fd = 0; fd < 3; ++fd) posix_spawn_file_actions_adddup2(&actions, streams[fd].theirs.get(), fd);
  if (surroundings) posix_spawn_file_actions_addchdir_np(&actions, surroundings->folder.c_str());
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  pid_t child = 0;
  const int failure = ::posix_spawnp(&child, argv[0], &actions, &attributes, argv.data(),
                                     surroundings ? null_ended(variables).data() : environ);
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  for (Channel& stream : streams) stream.theirs = Descriptor();
  errno = failure;
  if (failure != 0) throw system_error("run", command[0]);
  return child;
}

void feed(Descriptor& stream, std::string_view& input) {
  const auto on_broken_pipe = std::signal(SIGPIPE, SIG_IGN);
  const ssize_t sent = ::write(stream.get(), input.data(), input.size());
  if (sent > 0) input.remove_prefix(sent);
  if (input.empty() || (sent < 0 && errno == EPIPE)) stream = Descriptor();
  std::signal(SIGPIPE, on_broken_pipe);
}

void collect(Descriptor& stream, std::string& text) {
  char buffer[4096];
  const ssize_t got = ::read(stream.get(), buffer, sizeof buffer);
  if (got > 0 && text.size() < kMebibyte) text.append(buffer, got);
  if (got == 0 || (got < 0 && errno != EINTR && errno != EAGAIN)) stream = Descriptor();
}

std::string running_file() {
#ifdef __APPLE__
  char buffer[PATH_MAX];
  uint32_t size = sizeof buffer;
  _NSGetExecutablePath(buffer, &size);
  return real_path(buffer);
#else
  return real_path("/proc/self/exe");
#endif
}

}  // namespace

Finished run_process(const std::vector<std::string>& command, std::string_view input, int timeout_ms,
                     const std::optional<Surroundings>& surroundings) {
  Channel streams[] = {Channel(true), Channel(false), Channel(false)};
  const pid_t child = spawn(command, streams, surroundings);
  const int64_t deadline = now_ms() + timeout_ms;
  Finished finished;
  int status = 0;
  for (bool ended = false; !ended;) {
    pollfd waits[] = {
        {streams[0].ours.get(), POLLOUT}, {streams[1].ours.get(), POLLIN}, {streams[2].ours.get(), POLLIN}};
    const bool drained = !streams[1].ours && !streams[2].ours;
    const int64_t left = deadline - now_ms();
    finished.timed_out = left <= 0;
    if (finished.timed_out) ::kill(-child, SIGKILL);
    if (finished.timed_out || drained)
      ended = ::waitpid(child, &status, finished.timed_out ? 0 : WNOHANG) != 0;
    if (ended || ::poll(waits, 3, drained ? 1 : static_cast<int>(left)) <= 0) continue;
    if (waits[0].revents != 0) feed(streams[0].ours, input);
    if (waits[1].revents != 0) collect(streams[1].ours, finished.output);
    if (waits[2].revents != 0) collect(streams[2].ours, finished.errors);
  }
  finished.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return finished;
}

std::optional<std::string> find_program(std::string_view name) {
  const char* folders = std::getenv("PATH");
  for (const std::string_view folder : split(folders == nullptr ? "" : folders, ":")) {
    const std::string file = path::join(folder, name);
    if (folder.starts_with('/') && ::access(file.c_str(), X_OK) == 0) return file;
  }
  return std::nullopt;
}

std::string own_program() {
  const std::string file = running_file();
  const std::optional<std::string> on_path = find_program("ambit");
  return on_path && real_path(*on_path) == file ? *on_path : file;
}

std::string real_path(const std::string& path) {
  char buffer[PATH_MAX];
  return ::realpath(path.c_str(), buffer) == nullptr ? path : buffer;
}

}  // namespace ambit
