#pragma once

#include <string>
#include <vector>

#include "core/project/project.hpp"

/// What each subcommand does, given its arguments as typed. Each returns the exit status or throws.
namespace sconce::cli {

struct Arguments {
  std::string input;
  std::string output;
  /// Less its camera, which is as typed.
  View view;
  std::string camera;

  std::vector<std::string> files;
  std::string import_as;
  std::string frame;
  bool add_lights = false;

  int scale = 1;
  std::string ticks;
  std::string at;
  bool json = false;
  std::string format;
  bool remember = false;

  std::string screen;
  std::string layer;
  std::string light;
  std::string actor;
};

int import_command(const Arguments& arguments);
int render_command(const Arguments& arguments);
int explain_command(const Arguments& arguments);
int check_command(const Arguments& arguments);
int export_command(const Arguments& arguments);
int set_command(const Arguments& arguments);
int settings_command(const Arguments& arguments);
int schema_command(const Arguments& arguments);

}  // namespace sconce::cli
