huisu_library(app_common SOURCES common/arguments.cpp common/console.cpp common/inputs.cpp
    common/progress_line.cpp common/search_options.cpp
    LINKS huisu_catalogue huisu_platform huisu_translations)
target_compile_definitions(huisu_app_common PRIVATE HUISU_VERSION="${PROJECT_VERSION}")

huisu_library(app_export SOURCES export/export_command.cpp LINKS huisu_app_common huisu_ui_export)

huisu_library(app_judge SOURCES judge/check.cpp judge/generate.cpp judge/judge_options.cpp judge/testing.cpp
    LINKS huisu_app_common huisu_examiners)

add_executable(huisu-cli
    cli/main.cpp
    cli/solve.cpp
    cli/techniques.cpp
)
huisu_configure(huisu-cli)
target_link_libraries(huisu-cli PRIVATE huisu_app_common huisu_app_judge huisu_platform huisu_runner)

add_executable(huisu window/main.cpp)
huisu_configure(huisu)
target_link_libraries(huisu PRIVATE huisu_app_export huisu_ui_shell)

install(TARGETS huisu huisu-cli COMPONENT programs)
