// The yardstick for starting: a Qt Widgets window that paints one word, and ends.
#include <QApplication>
#include <QLabel>

#include <cstdlib>

namespace {

class EmptyWindow : public QLabel
{
public:
    using QLabel::QLabel;

    bool wasPainted() const { return m_painted; }

protected:
    void paintEvent(QPaintEvent *event) override
    {
        QLabel::paintEvent(event);
        m_painted = true;
    }

private:
    bool m_painted = false;
};

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    EmptyWindow window(QStringLiteral("Empty"));
    window.resize(1400, 860);
    window.show();
    while (!window.wasPainted())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    std::_Exit(0);
}
