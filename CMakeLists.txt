cmake_minimum_required(VERSION 3.25)
project(prdesk VERSION 1.0.0 DESCRIPTION "A desk for the pull requests of a busy GitHub repository" LANGUAGES CXX)

option(PRDESK_WERROR "Treat compiler warnings as errors" OFF)
option(PRDESK_MODELS_ONLY "Build only the models, and the tests that need nothing more" OFF)
option(PRDESK_TESTS "Build the tests and benchmarks" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

add_subdirectory(resources)
add_subdirectory(models)
if(NOT PRDESK_MODELS_ONLY)
    add_subdirectory(widgets)
    add_subdirectory(app)
    include(cmake/packaging.cmake)
endif()

if(PRDESK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
