# Gives a target the project's warnings and definitions.
function(prdesk_configure target)
    target_compile_definitions(${target} PRIVATE
        QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_URL_CAST_FROM_STRING QT_NO_FOREACH
        QT_DISABLE_DEPRECATED_BEFORE=0x060400)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        # Designated initialisers leave fields to their defaults on purpose.
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
            -Wno-missing-field-initializers)
    endif()
    # GCC takes the sources of a unity build for headers, and sees unset values inside std::optional.
    target_compile_options(${target} PRIVATE
        $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage -Wno-maybe-uninitialized>)
    # Qt's logging macros leave their variadic part empty, which C++20 allows.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-gnu-zero-variadic-macro-arguments>)
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${PRDESK_WERROR})
endfunction()

# Adds every source under the given folders. In a unity build, each folder is one translation unit.
function(prdesk_add_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${folder}/*.cpp ${folder}/*.h)
        foreach(source IN LISTS sources)
            cmake_path(GET source PARENT_PATH parent)
            string(REPLACE "/" "_" group ${parent})
            set_source_files_properties(${PROJECT_SOURCE_DIR}/${source} PROPERTIES UNITY_GROUP ${group})
            target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/${source})
        endforeach()
    endforeach()
    # Without this, Ninja does not run moc for a file that was just added.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    prdesk_configure(${target})
endfunction()
