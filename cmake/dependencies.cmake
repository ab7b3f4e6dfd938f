include(${CMAKE_CURRENT_LIST_DIR}/linked.cmake)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Boost 1.81 REQUIRED CONFIG)
# Only the headers of these are used.
find_path(LOOTPATH_HIGHWAY_HEADERS hwy/highway.h REQUIRED)
find_path(LOOTPATH_TOML_HEADERS toml++/toml.h REQUIRED)
