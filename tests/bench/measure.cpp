#include "tests/bench/measure.hpp"

#include <malloc.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <fstream>
#include <string>

#include "core/base/error.hpp"

namespace sconce::test {
namespace {

double status_megabytes(std::string_view key) {
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word;) {
    if (double kilobytes = 0; word == key && status >> kilobytes) return kilobytes / 1024;
  }
  throw Error("this system does not say how much memory a process holds");
}

}  // namespace

double wall_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

double processor_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

double best_time(const std::function<void()>& work, double (*now)()) {
  double best = 1e9;
  int runs = 1;
  const double end = now() + 0.025;
  for (int batches = 0; batches < 2 || now() < end;) {
    const double start = now();
    for (int run = 0; run < runs; ++run) work();
    // A batch must be long enough for the clock's step not to matter.
    if (const double time = now() - start; time < 0.0005) {
      runs *= 2;
    } else {
      best = std::min(best, time / runs);
      ++batches;
    }
  }
  return best;
}

double peak_megabytes(const std::function<void()>& work) {
  // Memory that earlier cases freed would otherwise be used again, and go uncounted.
  malloc_trim(0);
  // This makes the kernel forget the highest so far.
  if (!(std::ofstream("/proc/self/clear_refs") << "5" << std::flush)) throw Error("peak memory cannot be reset");
  const double before = status_megabytes("VmRSS:");
  work();
  return std::max(0.0, status_megabytes("VmHWM:") - before);
}

}  // namespace sconce::test
