// Measures the time from dropping a wrong program on the window to its first departure on the board. Without
// an argument the program is one of the tests', which includes <bits/stdc++.h> as most contestants' do.

#include "tests/core/trace/support.h"
#include "tests/support/test_window.h"
#include "ui/board/board_view.h"

#include <QApplication>

#include <cstdio>

int main(int argc, char** argv) {
    using namespace huisu;
    const QApplication application(argc, argv);
    const test::ScratchHome home;
    const test::OwnProgram own("mayan_global", "NoCascade");
    own.write("#include <bits/stdc++.h>\n" + own.source());
    const QString path = QApplication::arguments().value(1, own.path());
    for (int round = 0; round < 3; ++round) {
        test::TestWindow window;
        const Stopwatch watch;
        window.drop({path});
        test::waitUntil([&] { return window.board()->scene().isFaulty; }, "a departure is shown");
        std::printf("%.1f s from the drop to the departure\n", watch.seconds());
    }
}
