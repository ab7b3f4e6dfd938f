# What a program that uses the library must link to. The installed package includes this file too.
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LOOTPATH_LINKED REQUIRED IMPORTED_TARGET clp pugixml zlib libzstd)
