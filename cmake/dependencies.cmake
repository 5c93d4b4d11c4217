find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core LinguistTools Network Sql Svg Widgets)
find_package(Qt6Keychain REQUIRED)
find_package(CURL 7.85 REQUIRED)
find_package(LibArchive REQUIRED)
find_package(tomlplusplus REQUIRED)

# For libraries that ship no CMake package.
function(prdesk_find_library name header)
    find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${name} REQUIRED)
    add_library(${name} INTERFACE IMPORTED)
    target_include_directories(${name} INTERFACE ${${name}_INCLUDE_DIR})
    foreach(library IN LISTS ARGN)
        find_library(${library}_LIBRARY ${library} REQUIRED)
        target_link_libraries(${name} INTERFACE ${${library}_LIBRARY})
    endforeach()
endfunction()

prdesk_find_library(cmark-gfm cmark-gfm.h cmark-gfm-extensions cmark-gfm)
prdesk_find_library(liblinear linear.h linear)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()
