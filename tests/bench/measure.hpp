#pragma once

#include <functional>

namespace sconce::test {

double wall_seconds();
/// Of all this process's threads. It leaves out the time that other programs take.
double processor_seconds();

/// The seconds of one run, from the fastest of a few batches.
double best_time(const std::function<void()>& work, double (*now)() = processor_seconds);

/// How far one run raises the process's resident memory at its highest, in MB. It needs Linux and glibc.
double peak_megabytes(const std::function<void()>& work);

}  // namespace sconce::test
