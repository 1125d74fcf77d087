huisu_library(app_common PROFILE core FILES common/*.cpp
    LINKS huisu_documents huisu_language huisu_platform huisu_runner)
target_compile_definitions(huisu_app_common PRIVATE HUISU_VERSION="${PROJECT_VERSION}")
huisu_library(app_export PROFILE ui FILES export/*.cpp LINKS huisu_app_common huisu_ui_export)

add_executable(huisu-cli)
huisu_sources(huisu-cli PROFILE core FILES cli/*.cpp judge/*.cpp LINKS huisu_app_common huisu_trace)

add_executable(huisu)
huisu_sources(huisu PROFILE ui FILES window/*.cpp LINKS huisu_app_export huisu_ui_window)
if(WIN32)
    enable_language(RC)
    target_sources(huisu PRIVATE ${PROJECT_SOURCE_DIR}/resources/windows/huisu.rc)
    # No console opens behind the window.
    target_link_options(huisu PRIVATE -mwindows)
endif()

install(TARGETS huisu huisu-cli COMPONENT programs)
