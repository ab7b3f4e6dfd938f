file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)

# The objects stand apart from what they link to, so that the program can take static libraries instead.
add_library(lootpath_objects STATIC ${sources})
lootpath_configure_internal(lootpath_objects)
lootpath_embed_rules(lootpath_objects)
set_target_properties(lootpath_objects PROPERTIES OUTPUT_NAME lootpath UNITY_BUILD_MODE GROUP
                      POSITION_INDEPENDENT_CODE ON)
target_compile_options(lootpath_objects PRIVATE -fno-semantic-interposition)
foreach(source IN LISTS sources)
  # A vector kernel includes itself once for each target, so it must stand alone.
  if(NOT source MATCHES "_simd\\.cpp$")
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endif()
endforeach()

add_library(lootpath INTERFACE)
add_library(lootpath::lootpath ALIAS lootpath)
target_include_directories(lootpath INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(lootpath INTERFACE lootpath_objects $<LINK_ONLY:PkgConfig::LOOTPATH_LINKED> Threads::Threads)
