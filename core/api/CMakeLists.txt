# The core for other programs: a shared library that shows nothing but huisu.h, found by find_package(Huisu).
add_library(huisu_api SHARED huisu.cpp)
huisu_configure(huisu_api)
set_target_properties(huisu_api PROPERTIES
    OUTPUT_NAME huisu
    EXPORT_NAME core
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON)
target_compile_definitions(huisu_api PRIVATE HUISU_VERSION="${PROJECT_VERSION}")
target_compile_options(huisu_api PRIVATE -O1)
target_compile_features(huisu_api PUBLIC cxx_std_17)
target_link_libraries(huisu_api PRIVATE huisu_documents huisu_runner)
target_link_options(huisu_api PRIVATE LINKER:--exclude-libs,ALL)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(HuisuConfigVersion.cmake COMPATIBILITY SameMajorVersion)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Huisu)
install(TARGETS huisu_api EXPORT Huisu COMPONENT library INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES huisu.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR} COMPONENT library)
install(EXPORT Huisu FILE HuisuConfig.cmake NAMESPACE Huisu:: DESTINATION ${package} COMPONENT library)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/HuisuConfigVersion.cmake DESTINATION ${package} COMPONENT library)
