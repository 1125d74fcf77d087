huisu_library(ui_judge MOC
    SOURCES
        check_dialog.cpp comparison.cpp fields.cpp generate_dialog.cpp replay_view.cpp test_dialog.cpp
        test_form.cpp wish_form.cpp
    LINKS huisu_examiners huisu_runner huisu_ui_catalogue huisu_ui_widgets)
