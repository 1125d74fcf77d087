find_package(PkgConfig REQUIRED)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET GLOBAL cgif)

set(HUISU_UI_HEADERS ${HUISU_CORE_HEADERS}
    <QAction> <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDialog> <QKeyEvent> <QLabel> <QListWidget>
    <QPainter> <QPainterPath> <QPushButton> <QScrollArea> <QSpinBox> <QToolButton> <QVariantAnimation>)
set(HUISU_UI_HEADERS ${HUISU_UI_HEADERS} PARENT_SCOPE)
huisu_profile(ui OPTIONS $<$<NOT:$<CONFIG:Dev>>:-O1> HEADERS ${HUISU_UI_HEADERS} LINKS Qt6::Widgets tl::expected)

# huisu_ui_library(FOLDER LINKS...) makes a folder the library huisu_ui_NAME.
function(huisu_ui_library folder)
    cmake_path(GET folder FILENAME name)
    huisu_library(ui_${name} PROFILE ui MOC FILES ${folder}/*.cpp LINKS ${ARGN})
endfunction()

huisu_ui_library(widgets huisu_workspace Qt6::Svg)
huisu_ui_library(board huisu_ui_widgets)
huisu_ui_library(puzzles)
foreach(name ${HUISU_PUZZLES})
    huisu_ui_library(puzzles/${name} huisu_ui_board)
    target_link_libraries(huisu_ui_puzzles PUBLIC huisu_ui_${name})
endforeach()
huisu_ui_library(play huisu_ui_widgets)
huisu_ui_library(watch huisu_ui_puzzles)
huisu_ui_library(tree huisu_ui_puzzles)
huisu_ui_library(compare huisu_ui_tree huisu_ui_watch)
huisu_ui_library(lesson huisu_ui_compare)
huisu_ui_library(export huisu_ui_compare PkgConfig::cgif Qt6::PrintSupport)
huisu_ui_library(tools huisu_judge huisu_ui_puzzles)
huisu_ui_library(program huisu_ui_tools)
huisu_ui_library(window huisu_language huisu_ui_export huisu_ui_lesson huisu_ui_play huisu_ui_program)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(huisu_ui_widgets look PREFIX / BASE ${resources} FILES
    ${resources}/icons/actions.svg ${resources}/icons/huisu.svg ${resources}/icons/tick.svg ${resources}/style.qss)
qt_add_resources(huisu_ui_export web_pages PREFIX / FILES
    export/lesson_page.html export/navigation.js export/solution_page.html)
