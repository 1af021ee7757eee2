#pragma once

#include <benchmark/benchmark.h>

#include <functional>

namespace sconce::test {

double wall_seconds();
/// Of all this process's threads. It leaves out the time that other programs take.
double processor_seconds();

/// The seconds of one run, from the fastest of a few batches.
double best_time(const std::function<void()>& work, double (*now)() = processor_seconds);

/// For a case that runs once and gives its own time.
inline void timed_by_itself(benchmark::internal::Benchmark* run) {
  run->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);
}

/// How far one run raises the process's resident memory at its highest, in MB. It needs Linux and glibc.
double peak_megabytes(const std::function<void()>& work);

}  // namespace sconce::test
