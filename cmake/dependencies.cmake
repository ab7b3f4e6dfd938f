find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Boost 1.81 REQUIRED CONFIG)
# Only the headers of these are used.
find_path(LOOTPATH_HIGHWAY_HEADERS hwy/highway.h REQUIRED)
find_path(LOOTPATH_TOML_HEADERS toml++/toml.h REQUIRED)
pkg_check_modules(LOOTPATH_LINKED REQUIRED clp pugixml zlib libzstd)
