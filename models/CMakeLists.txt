add_library(models STATIC)
prdesk_add_sources(models domain rules results github store workflows demo live items)
target_include_directories(models PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(models
    PUBLIC Qt6::Concurrent Qt6::Core Qt6::Network Qt6::Sql
    PRIVATE CURL::libcurl LibArchive::LibArchive cmark-gfm dtl liblinear qt6keychain tomlplusplus::tomlplusplus ICU::i18n ICU::uc)
target_precompile_headers(models PRIVATE <QtCore>)
set_source_files_properties(domain/version.cpp PROPERTIES
    COMPILE_DEFINITIONS PRDESK_VERSION="${PROJECT_VERSION}")

get_target_property(judging models SOURCES)
list(FILTER judging INCLUDE REGEX "/models/(domain|rules|store|workflows)/")
add_custom_command(OUTPUT digest.cpp DEPENDS ${judging} COMMENT "Fingerprinting the rules" VERBATIM
    COMMAND ${CMAKE_COMMAND} "-DSOURCES=${judging}" -DOUTPUT=digest.cpp -P ${PROJECT_SOURCE_DIR}/cmake/digest.cmake)
target_sources(models PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/digest.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/digest.cpp PROPERTIES SKIP_AUTOMOC ON)
