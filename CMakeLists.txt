cmake_minimum_required(VERSION 3.25)
project(Huisu VERSION 1.0.0 LANGUAGES CXX
    DESCRIPTION "Draw a puzzle, watch the backtracking search solve it, export the solution")

option(HUISU_TESTS "Build the tests and benchmarks" OFF)
option(HUISU_FUZZ "With the tests, build the libFuzzer program for the readers" OFF)
option(HUISU_ARCHIVE "Install with the programs all that they need but the C library" OFF)
option(HUISU_WERROR "Treat compiler warnings as errors" OFF)
option(CMAKE_UNITY_BUILD "Compile each library as one unit, which makes a full build several times quicker" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# Installed programs still find a Qt that is outside the system's folders.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

if(WIN32)
    set(CMAKE_INSTALL_BINDIR .)
elseif(HUISU_ARCHIVE)
    set(CMAKE_INSTALL_BINDIR libexec)
endif()
include(GNUInstallDirs)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg PrintSupport LinguistTools)
find_package(Boost 1.74 CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)

# The settings that all of the project's code is compiled with.
function(huisu_configure target)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${target} PRIVATE QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400)
    target_compile_options(${target} PRIVATE
        -fPIC -fno-semantic-interposition
        -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual -Wold-style-cast
        -Wfloat-conversion -Wimplicit-fallthrough -Wno-missing-field-initializers -Wno-psabi
        # GCC 12 raises these falsely, in unity builds and inside the standard library.
        $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage -Wno-restrict -Wno-maybe-uninitialized>
        # MinGW's GCC keeps AVX vectors on a stack that it does not align for them.
        $<$<AND:$<PLATFORM_ID:Windows>,$<CXX_COMPILER_ID:GNU>>:-Wa$<COMMA>-muse-unaligned-vector-move>
        $<$<BOOL:${HUISU_WERROR}>:-Werror>)
endfunction()

# huisu_profile(NAME OPTIONS ... HEADERS ... LINKS ...) names a way to compile: its options, and the headers that
# are precompiled once for all the code that uses it.
function(huisu_profile name)
    cmake_parse_arguments(arg "" "" "OPTIONS;HEADERS;LINKS" ${ARGN})
    file(CONFIGURE OUTPUT empty.cpp CONTENT "")
    add_library(huisu_${name}_profile OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
    huisu_configure(huisu_${name}_profile)
    set_target_properties(huisu_${name}_profile PROPERTIES UNITY_BUILD OFF)
    target_compile_options(huisu_${name}_profile PUBLIC ${arg_OPTIONS})
    target_link_libraries(huisu_${name}_profile PUBLIC ${arg_LINKS})
    target_precompile_headers(huisu_${name}_profile PRIVATE ${arg_HEADERS})
endfunction()

# huisu_sources(TARGET PROFILE name [MOC] FILES ... LINKS ...) gives a target its code. FILES are patterns, so a
# new file needs no line of CMake. MOC is for code with Q_OBJECT classes.
function(huisu_sources target)
    cmake_parse_arguments(arg "MOC" "PROFILE" "FILES;LINKS" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS ${arg_FILES})
    target_sources(${target} PRIVATE ${sources})
    huisu_configure(${target})
    set_target_properties(${target} PROPERTIES AUTOMOC ${arg_MOC})
    target_link_libraries(${target} PUBLIC ${arg_LINKS})
    if(arg_PROFILE)
        set(profile huisu_${arg_PROFILE}_profile)
        target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:${profile},INTERFACE_COMPILE_OPTIONS>)
        get_target_property(links ${profile} INTERFACE_LINK_LIBRARIES)
        target_link_libraries(${target} PUBLIC ${links})
        target_precompile_headers(${target} REUSE_FROM ${profile})
        # Each source includes its own moc output, which leaves this file empty.
        set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp
            PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    endif()
endfunction()

# huisu_library(NAME ...) makes the static library huisu_NAME, with the arguments of huisu_sources().
function(huisu_library name)
    add_library(huisu_${name} STATIC)
    huisu_sources(huisu_${name} ${ARGN})
endfunction()

# Each has a folder of this name in core/puzzles and in ui/puzzles.
file(GLOB HUISU_PUZZLES CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/core/puzzles core/puzzles/*)
list(FILTER HUISU_PUZZLES EXCLUDE REGEX [[\.]])

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(resources)

if(HUISU_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
