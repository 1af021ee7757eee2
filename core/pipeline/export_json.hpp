#pragma once

#include "core/pipeline/view.hpp"

namespace sconce {

/// The whole project for any engine, with nothing left to link or work out. Of the view, only its assignments count.
std::string export_json(const Project& project, const View& view, ArtCache& cache);

}  // namespace sconce
