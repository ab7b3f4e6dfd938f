cmake_minimum_required(VERSION 3.22)
project(lootpath VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Finds the best route through a map with things to collect, and proves that it is best")

option(LOOTPATH_PROGRAM "Build the lootpath program" ${PROJECT_IS_TOP_LEVEL})
option(LOOTPATH_STATIC_PROGRAM "Link the program statically, so that it starts sooner" ON)
option(LOOTPATH_TESTS "Build the tests" OFF)
option(LOOTPATH_UNITY "Compile each folder as one file, which makes a clean build quicker" ON)
option(LOOTPATH_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(cmake/dependencies.cmake)
include(cmake/targets.cmake)
add_subdirectory(src)

if(LOOTPATH_PROGRAM)
  add_subdirectory(cli)
endif()
if(LOOTPATH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
