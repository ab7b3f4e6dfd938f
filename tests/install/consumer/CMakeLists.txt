# A user's project. FROM says how it gets lootpath, and SOURCE where from.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)
enable_testing()

if(FROM STREQUAL "package")
  find_package(lootpath 0.1 REQUIRED)
elseif(FROM STREQUAL "git")
  include(FetchContent)
  FetchContent_Declare(lootpath GIT_REPOSITORY ${SOURCE} GIT_TAG main)
  FetchContent_MakeAvailable(lootpath)
else()
  # Where FetchContent builds it, so that trying one way after the other compiles the library once.
  add_subdirectory(${SOURCE} _deps/lootpath-build)
endif()

add_executable(consumer ${MAIN})
target_link_libraries(consumer PRIVATE lootpath::lootpath)
