# An object library, so that the resources register themselves in every program that links it.
add_library(resources OBJECT)
target_link_libraries(resources PRIVATE Qt6::Core)
set_target_properties(resources PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} demo/* icons/* profiles/* schema/*)
qt_add_resources(resources embedded PREFIX / FILES ${embedded})

file(GLOB queries CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/models/github/queries/*.graphql)
qt_add_resources(resources queries PREFIX / BASE ${PROJECT_SOURCE_DIR}/models/github FILES ${queries})

qt_add_translation(catalogues translations/prdesk_en.ts translations/prdesk_zh_CN.ts OPTIONS -silent)
qt_add_resources(resources translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
