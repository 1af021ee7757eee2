#pragma once

#include "core/modes/exporter.hpp"

namespace sconce {

/// The whole project for any engine, with nothing left to link or work out.
std::vector<OutputFile> export_json(const ExportJob& job);

}  // namespace sconce
