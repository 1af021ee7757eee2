#pragma once

#include "core/modes/exporter.hpp"

namespace sconce::pce {

/// A HuCard image in which the player walks through all of the project's rooms.
std::vector<OutputFile> export_rom(const ExportJob& job);
/// The runtime, its tables, indexed PNGs and an example, for HuC and PCEAS.
std::vector<OutputFile> export_huc(const ExportJob& job);
/// The same for ca65, with binary art.
std::vector<OutputFile> export_raw(const ExportJob& job);

/// Files of assets/console/pce that the build copies into the program.
namespace embedded {

/// One bank, assembled.
extern const std::string_view player;
extern const std::string_view sconce_runtime_inc;
extern const std::string_view sconce_sprites_inc;
extern const std::string_view sconce_ca65_inc;
extern const std::string_view sconce_pceas_inc;
extern const std::string_view sconce_h;
extern const std::string_view boot_inc;
extern const std::string_view boot_cfg;
extern const std::string_view example_c;
extern const std::string_view example_s;

}  // namespace embedded
}  // namespace sconce::pce
