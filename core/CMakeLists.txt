# The searches are plain C++ and fully optimised. Even the tests would be too slow without that.
function(huisu_search_library name)
    huisu_library(${name} ${ARGN})
    target_compile_options(huisu_${name} PRIVATE $<$<CONFIG:Dev>:-O2>)
endfunction()

# The rest spends its time in Qt, where more optimisation would only slow the build.
set(HUISU_CORE_HEADERS
    <QCoreApplication> <QDir> <QJsonArray> <QJsonObject> <QRegularExpression> <QThread> <QTimer>
    <algorithm> <bitset> <deque> <mutex> <random> <ranges> <set> <span> <thread> <tl/expected.hpp>)
set(HUISU_CORE_HEADERS ${HUISU_CORE_HEADERS} PARENT_SCOPE)
# -Og inlines too little for the sanitizers, which would check every call of an accessor.
huisu_profile(core OPTIONS -O1 HEADERS ${HUISU_CORE_HEADERS} LINKS Qt6::Core tl::expected)

huisu_search_library(search FILES search/*.cpp LINKS Threads::Threads)
add_subdirectory(language)
huisu_library(io PROFILE core FILES io/*.cpp)
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
huisu_library(platform PROFILE core FILES platform/${system}/*.cpp)
if(WIN32)
    target_link_options(huisu_platform INTERFACE LINKER:--wrap=exit)
endif()
huisu_library(contract PROFILE core FILES contract/*.cpp LINKS huisu_io huisu_search)
huisu_library(explore PROFILE core FILES explore/*.cpp LINKS huisu_contract)
huisu_library(runner PROFILE core MOC FILES runner/*.cpp LINKS huisu_explore)
huisu_library(judge PROFILE core FILES judge/*.cpp LINKS huisu_contract huisu_platform)
huisu_library(trace PROFILE core FILES trace/*.cpp LINKS huisu_judge)
# The recorder is compiled with each user's program. Here it is compiled only for the warnings.
qt_add_resources(huisu_trace recorder PREFIX / BASE platform
    FILES platform/recorder/format.h platform/recorder/recorder.cpp platform/recorder/system.h)
add_library(huisu_recorder OBJECT)
huisu_sources(huisu_recorder FILES platform/recorder/*.cpp)

huisu_library(puzzles PROFILE core FILES puzzles/*.cpp)
foreach(name ${HUISU_PUZZLES})
    set(home puzzles/${name})
    huisu_search_library(${name}_search
        FILES ${home}/rules/*.cpp ${home}/search/*.cpp ${home}/search/*/*.cpp LINKS huisu_search)
    huisu_library(${name} PROFILE core
        FILES ${home}/*.cpp ${home}/text/*.cpp ${home}/story/*.cpp ${home}/story/*/*.cpp ${home}/examiner/*.cpp
        LINKS huisu_${name}_search huisu_contract)
    target_link_libraries(huisu_puzzles PUBLIC huisu_${name})
endforeach()
# Pairing up scalar stores and reading them back as vectors stalls the search's hottest code.
target_compile_options(huisu_mayan_search PRIVATE -fno-tree-slp-vectorize)
# Fused multiply-adds round differently, which would change the order of choices from one processor to another.
target_compile_options(huisu_cryptarithm_search PRIVATE -ffp-contract=off)
target_link_libraries(huisu_cryptarithm_search PUBLIC Boost::headers)

huisu_library(documents PROFILE core FILES documents/*.cpp LINKS huisu_explore huisu_puzzles)
huisu_library(lessons PROFILE core FILES lessons/*.cpp LINKS huisu_documents huisu_runner)
# Qt Gui is here for QUndoStack alone.
huisu_library(workspace PROFILE core MOC FILES workspace/*.cpp LINKS huisu_lessons huisu_trace Qt6::Gui)
add_subdirectory(api)
