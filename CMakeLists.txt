cmake_minimum_required(VERSION 3.25)
project(Huisu VERSION 1.0.0 LANGUAGES CXX
    DESCRIPTION "Draw a puzzle, watch the backtracking search solve it, export the solution")

option(HUISU_TESTS "Build the tests and benchmarks" OFF)
option(HUISU_FUZZ "With the tests, build the libFuzzer program for the readers" OFF)
option(HUISU_WERROR "Treat compiler warnings as errors" OFF)
option(CMAKE_UNITY_BUILD "Compile each library as one unit, which makes a full build several times quicker" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# Installed programs still find a Qt that is outside the system's folders.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

include(GNUInstallDirs)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg PrintSupport LinguistTools)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)

# The settings that all of the project's code is compiled with.
function(huisu_configure target)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${target} PRIVATE QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400)
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual -Wold-style-cast
        -Wfloat-conversion -Wimplicit-fallthrough -Wno-missing-field-initializers -Wno-psabi
        # GCC 12 raises these falsely, in unity builds and inside the standard library.
        $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage -Wno-restrict -Wno-maybe-uninitialized>
        $<$<BOOL:${HUISU_WERROR}>:-Werror>)
endfunction()

# huisu_library(NAME [MOC] SOURCES ... LINKS ...) makes a folder the static library huisu_NAME.
# MOC is for folders with Q_OBJECT classes.
function(huisu_library name)
    cmake_parse_arguments(arg "MOC" "" "SOURCES;LINKS" ${ARGN})
    add_library(huisu_${name} STATIC ${arg_SOURCES})
    huisu_configure(huisu_${name})
    set_target_properties(huisu_${name} PROPERTIES AUTOMOC ${arg_MOC} POSITION_INDEPENDENT_CODE ON)
    target_compile_options(huisu_${name} PRIVATE -fno-semantic-interposition)
    target_link_libraries(huisu_${name} PUBLIC ${arg_LINKS})
endfunction()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(resources)

if(HUISU_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
