#include "kit/icons.h"

#include "domain/tr.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace prdesk {
namespace {

QPixmap tintedPixmap(const QString &name, const QColor &color, int pixels)
{
    const QString key = u"icon/%1/%2/%3"_s.arg(name, QString::number(color.rgb()), QString::number(pixels));
    QPixmap pixmap;
    if (pixels <= 0 || QPixmapCache::find(key, &pixmap))
        return pixmap;
    pixmap = QPixmap(pixels, pixels);
    pixmap.fill(Qt::transparent);
    if (QFile file(u":/icons/%1.svg"_s.arg(name)); file.open(QIODevice::ReadOnly)) {
        QPainter painter(&pixmap);
        QSvgRenderer(file.readAll().replace("currentColor", color.name().toLatin1())).render(&painter);
    } else {
        qWarning("There is no icon named %s.", qUtf8Printable(name));
    }
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

class TintedIconEngine : public QIconEngine
{
public:
    TintedIconEngine(QString name, Tone tone) : m_name(std::move(name)), m_tone(tone) {}

    QIconEngine *clone() const override { return new TintedIconEngine(m_name, m_tone); }
    QString iconName() override { return m_name; }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State) override
    {
        paintIcon(painter, rect, m_name, colorFor(mode), std::min(rect.width(), rect.height()));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        return tintedPixmap(m_name, colorFor(mode), std::min(size.width(), size.height()));
    }

private:
    QColor colorFor(QIcon::Mode mode) const
    {
        return mode == QIcon::Disabled ? Theme::color(ColorRole::TextFaint) : Theme::color(m_tone);
    }

    QString m_name;
    Tone m_tone;
};

} // namespace

QIcon themedIcon(const QString &name, Tone tone)
{
    return name.isEmpty() ? QIcon() : QIcon(new TintedIconEngine(name, tone));
}

void paintIcon(QPainter *painter, const QRect &rect, const QString &name, const QColor &color, int size)
{
    const QRect target(rect.x() + (rect.width() - size) / 2, rect.y() + (rect.height() - size) / 2, size, size);
    painter->drawPixmap(target, tintedPixmap(name, color, qRound(size * painter->device()->devicePixelRatio())));
}

} // namespace prdesk
