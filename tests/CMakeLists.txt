find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# One program holds every test class, which keeps linking short; CTest runs each file on its own.
set(folders domain github results rules store)
if(NOT PRDESK_MODELS_ONLY)
    list(APPEND folders app demo items live widgets workflows worlds)
endif()
add_executable(prdesk_tests)
prdesk_add_sources(prdesk_tests support ${folders})
target_include_directories(prdesk_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(prdesk_tests PRIVATE models resources Qt6::Test Qt6::Widgets rapidcheck cmark-gfm LibArchive::LibArchive)
target_precompile_headers(prdesk_tests PRIVATE <QtTest> <QtWidgets>)
set_source_files_properties(support/paths.cpp PROPERTIES
    COMPILE_DEFINITIONS PRDESK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Optimising the tests' own code costs minutes of building, and saves seconds of running.
target_compile_options(prdesk_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)

get_target_property(tests prdesk_tests SOURCES)
list(FILTER tests INCLUDE REGEX "/tst_[^/]*$")
foreach(file IN LISTS tests)
    cmake_path(GET file STEM name)
    add_test(NAME ${name} COMMAND prdesk_tests ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endforeach()

if(PRDESK_MODELS_ONLY)
    set_source_files_properties(support/windowdriver.cpp PROPERTIES HEADER_FILE_ONLY ON)
    return()
endif()
target_link_libraries(prdesk_tests PRIVATE widgets)
add_dependencies(prdesk_tests prdesk)

# Each folder under benchmarks/ is a program of its own, which scripts/bench builds and runs.
file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*/main.cpp)
foreach(file IN LISTS benchmarks)
    cmake_path(GET file PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    add_executable(bench_${name})
    prdesk_add_sources(bench_${name} ${folder})
    target_include_directories(bench_${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(bench_${name} PRIVATE widgets resources)
endforeach()

# scripts/fuzz links this with libFuzzer; it is compiled here so that the warnings and the lint reach it.
add_library(fuzz_target OBJECT)
prdesk_add_sources(fuzz_target fuzz)
target_link_libraries(fuzz_target PRIVATE models)
