// The yardstick for starting: a Qt Widgets window that paints one word, and ends.
#include <QApplication>
#include <QLabel>

#include <cstdlib>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QLabel window(QStringLiteral("Empty"));
    window.resize(1400, 860);
    window.show();
    QApplication::processEvents();
    window.repaint();
    std::_Exit(0);
}
