find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
nanobind_add_module(lootpath_python NB_SUPPRESS_WARNINGS ${sources})
lootpath_configure(lootpath_python)
target_link_libraries(lootpath_python PRIVATE lootpath::lootpath)
target_link_options(lootpath_python PRIVATE LINKER:--exclude-libs,ALL)

# PYTHONPATH=build/python imports the package without installing it.
set(package ${CMAKE_CURRENT_BINARY_DIR}/lootpath)
set_target_properties(lootpath_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package})
file(MAKE_DIRECTORY ${package})
file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/lootpath lootpath/*.py)
foreach(module IN LISTS modules)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/lootpath/${module} ${package}/${module} SYMBOLIC)
endforeach()

if(SKBUILD)
  install(TARGETS lootpath_python DESTINATION lootpath)
  # The command is the native program itself: a Python launcher would take longer than most searches.
  install(TARGETS lootpath_program DESTINATION ${SKBUILD_SCRIPTS_DIR})
endif()
