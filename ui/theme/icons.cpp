#include "ui/theme/theme.h"

#include "core/bytes/text.h"

#include <QGuiApplication>
#include <QHash>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QTextStream>

#include <algorithm>
#include <array>
#include <map>

namespace hexform::ui {
namespace {

struct Glyph {
    const char* name;
    const char* outline;
    const char* solid = "";
};

// Drawn on a square of 16 units. "M x y" starts a line, "L x y" continues it, "C x y x y x y" curves it and
// "Z" closes it; "O x y radius" is a circle and "R x y width height" a rounded rectangle.
constexpr auto glyphs = std::to_array<Glyph>({
    {"add", "M 8 3 L 8 13 M 3 8 L 13 8"},
    {"back", "M 13.5 8 L 2.5 8 M 7 3.5 L 2.5 8 L 7 12.5"},
    {"camera", "R 1.5 4.5 9 7 M 10.5 7 L 14.5 4.5 L 14.5 11.5 L 10.5 9"},
    {"changed", "", "O 8 8 3"},
    {"chart",
     "M 1.5 14.5 L 14.5 14.5 M 3.5 12 L 3.5 8 M 6.5 12 L 6.5 2.5 M 9.5 12 L 9.5 5.5 M 12.5 12 L 12.5 9"},
    {"check", "M 2.5 8.5 L 6.5 12.5 L 13.5 4"},
    {"close", "M 4 4 L 12 12 M 12 4 L 4 12"},
    {"compare",
     "M 2.5 4.5 L 13 4.5 M 10.5 2 L 13 4.5 L 10.5 7 M 13.5 11.5 L 3 11.5 M 5.5 9 L 3 11.5 L 5.5 14"},
    {"copy", "R 5.5 5.5 9 9 M 3.5 10.5 L 1.5 10.5 L 1.5 1.5 L 10.5 1.5 L 10.5 3.5"},
    {"cube",
     "M 8 1.5 L 14 4.5 L 14 11.5 L 8 14.5 L 2 11.5 L 2 4.5 Z M 2 4.5 L 8 7.5 L 14 4.5 M 8 7.5 L 8 14.5"},
    {"down", "M 8 2.5 L 8 13.5 M 3.5 9 L 8 13.5 L 12.5 9"},
    {"drop", "M 8 1.5 L 8 10.5 M 4.5 7 L 8 10.5 L 11.5 7 M 2 13.5 L 14 13.5"},
    {"duplicate",
     "R 5.5 5.5 9 9 M 3.5 10.5 L 1.5 10.5 L 1.5 1.5 L 10.5 1.5 L 10.5 3.5 M 10 8 L 10 12 M 8 10 L 12 10"},
    {"edit", "M 2.5 13.5 L 3.2 10.2 L 11 2.4 L 13.6 5 L 5.8 12.8 Z M 9.4 4 L 12 6.6"},
    {"error", "O 8 8 6.5 M 5.7 5.7 L 10.3 10.3 M 10.3 5.7 L 5.7 10.3"},
    {"export", "M 2.5 10.5 L 2.5 13.5 L 13.5 13.5 L 13.5 10.5 M 8 10.5 L 8 2 M 5 5 L 8 2 L 11 5"},
    {"eye", "M 1.5 8 C 5 2.5 11 2.5 14.5 8 C 11 13.5 5 13.5 1.5 8 Z", "O 8 8 2"},
    {"file", "M 3.5 1.5 L 9.5 1.5 L 12.5 4.5 L 12.5 14.5 L 3.5 14.5 Z M 9.5 1.5 L 9.5 4.5 L 12.5 4.5"},
    {"filter", "M 2 2.5 L 14 2.5 L 9.5 8 L 9.5 13.5 L 6.5 12 L 6.5 8 Z"},
    {"fit", "M 2.5 6 L 2.5 2.5 L 6 2.5 M 10 2.5 L 13.5 2.5 L 13.5 6 M 13.5 10 L 13.5 13.5 L 10 13.5 "
            "M 6 13.5 L 2.5 13.5 L 2.5 10"},
    {"float", "R 3.5 6.5 6 6 M 6.5 4.5 L 6.5 3.5 L 12.5 3.5 L 12.5 9.5 L 11.5 9.5"},
    {"folder", "M 1.5 2.5 L 6 2.5 L 7.5 4.5 L 14.5 4.5 L 14.5 13.5 L 1.5 13.5 Z"},
    {"forward", "M 2.5 8 L 13.5 8 M 9 3.5 L 13.5 8 L 9 12.5"},
    {"help", "O 8 8 6.5 M 6 6.3 C 6 3.8 10 3.8 10 6.3 C 10 7.8 8 7.6 8 9.2", "O 8 11.5 0.9"},
    {"history", "O 8 8 6.5 M 8 4.5 L 8 8.3 L 10.5 10"},
    {"home", "M 1.5 8 L 8 2 L 14.5 8 M 3.5 6.5 L 3.5 13.5 L 12.5 13.5 L 12.5 6.5"},
    {"image", "R 1.5 2.5 13 11 M 2 12 L 6 8 L 9 11 L 11 9 L 14 12", "O 10.5 5.8 1.2"},
    {"import", "M 2.5 10.5 L 2.5 13.5 L 13.5 13.5 L 13.5 10.5 M 8 2 L 8 10.5 M 5 7.5 L 8 10.5 L 11 7.5"},
    {"layer", "M 8 2 L 14.5 5.5 L 8 9 L 1.5 5.5 Z M 1.5 8.3 L 8 11.8 L 14.5 8.3 M 1.5 11 L 8 14.5 L 14.5 11"},
    {"link", "M 6 10 L 10 6 M 7 4.5 L 8.5 3 C 11.5 0 16 4.5 13 7.5 L 11.5 9 M 9 11.5 L 7.5 13 "
             "C 4.5 16 0 11.5 3 8.5 L 4.5 7"},
    {"loop", "M 8 8 C 10 4 14.5 4.5 14.5 8 C 14.5 11.5 10 12 8 8 C 6 4 1.5 4.5 1.5 8 C 1.5 11.5 6 12 8 8"},
    {"map", "M 1.5 4 L 5.5 2.5 L 10.5 4 L 14.5 2.5 L 14.5 12 L 10.5 13.5 L 5.5 12 L 1.5 13.5 Z "
            "M 5.5 2.5 L 5.5 12 M 10.5 4 L 10.5 13.5"},
    {"move", "M 8 1.5 L 8 14.5 M 1.5 8 L 14.5 8 M 6 3.5 L 8 1.5 L 10 3.5 M 6 12.5 L 8 14.5 L 10 12.5 "
             "M 3.5 6 L 1.5 8 L 3.5 10 M 12.5 6 L 14.5 8 L 12.5 10"},
    {"note", "O 8 8 6.5 M 8 7.5 L 8 11.3", "O 8 5 0.9"},
    {"open", "M 1.5 13.5 L 1.5 2.5 L 5.5 2.5 L 7 4.5 L 12.5 4.5 L 12.5 7.5 M 1.5 13.5 L 4 7.5 L 15 7.5 L "
             "12.5 13.5 Z"},
    {"paste", "R 5.5 1.5 5 3 M 5.5 2.5 L 2.5 2.5 L 2.5 14.5 L 13.5 14.5 L 13.5 2.5 L 10.5 2.5"},
    {"pause", "", "R 3.5 3 3 10 R 9.5 3 3 10"},
    {"placeholder", "M 7 3.5 L 2.5 3.5 L 2.5 13.5 L 12.5 13.5 L 12.5 9 M 7.5 8.5 L 13.5 2.5 M 9.5 2.5 L 13.5 "
                    "2.5 L 13.5 6.5"},
    {"play", "", "M 4 2.5 L 13.5 8 L 4 13.5 Z"},
    {"redo", "M 10.5 2.5 L 13.5 5.5 L 10.5 8.5 M 13.5 5.5 L 6.5 5.5 C 1 5.5 1 13.5 6.5 13.5 L 9.5 13.5"},
    {"reload",
     "M 13.5 2 L 13.5 5.5 L 10 5.5 M 13.2 5.5 C 10.5 0.3 2.5 2.2 2.5 8 C 2.5 14.5 12 15.5 13.4 9.5"},
    {"remove",
     "M 2.5 4.5 L 13.5 4.5 M 6 4.5 L 6 2.5 L 10 2.5 L 10 4.5 M 3.8 4.5 L 4.5 14.5 L 11.5 14.5 L 12.2 4.5 "
     "M 6.5 7.5 L 6.5 11.5 M 9.5 7.5 L 9.5 11.5"},
    {"revert", "M 2.5 2 L 2.5 5.5 L 6 5.5 M 2.8 5.5 C 5.5 0.3 13.5 2.2 13.5 8 C 13.5 14.5 4 15.5 2.6 9.5"},
    {"save", "M 2.5 2.5 L 11 2.5 L 13.5 5 L 13.5 13.5 L 2.5 13.5 Z M 5.5 2.5 L 5.5 5.5 L 9.5 5.5 L 9.5 2.5 "
             "M 5.5 13.5 L 5.5 9.5 L 10.5 9.5 L 10.5 13.5"},
    {"scale", "R 1.5 8.5 6 6 M 9 7 L 14 2 M 9.5 2 L 14 2 L 14 6.5"},
    {"search", "O 6.8 6.8 4.5 M 10.2 10.2 L 14 14"},
    {"settings", "M 2 4.5 L 8.5 4.5 M 12.5 4.5 L 14 4.5 O 10.5 4.5 2 M 2 11.5 L 3.5 11.5 M 7.5 11.5 L 14 "
                 "11.5 O 5.5 11.5 2"},
    {"snap", "M 5.5 1.5 L 5.5 14.5 M 10.5 1.5 L 10.5 14.5 M 1.5 5.5 L 14.5 5.5 M 1.5 10.5 L 14.5 10.5"},
    {"sound", "M 1.5 6 L 4.5 6 L 8.5 2.5 L 8.5 13.5 L 4.5 10 L 1.5 10 Z M 11 6 C 12 7 12 9 11 10 "
              "M 12.8 3.8 C 15.2 6 15.2 10 12.8 12.2"},
    {"stop", "", "R 3.5 3.5 9 9"},
    {"table", "R 1.5 2.5 13 11 M 1.5 6.5 L 14.5 6.5 M 1.5 10 L 14.5 10 M 6.5 2.5 L 6.5 13.5"},
    {"turn", "M 6 11.3 C 0 10.3 0 4.5 8 4.5 C 16 4.5 16 10.5 9.5 11.3 M 4 8.5 L 6.5 11.3 L 3.5 13.8"},
    {"undo", "M 5.5 2.5 L 2.5 5.5 L 5.5 8.5 M 2.5 5.5 L 9.5 5.5 C 15 5.5 15 13.5 9.5 13.5 L 6.5 13.5"},
    {"up", "M 8 13.5 L 8 2.5 M 3.5 7 L 8 2.5 L 12.5 7"},
    {"warning", "M 8 1.8 L 14.8 13.8 L 1.2 13.8 Z M 8 6.3 L 8 9.3", "O 8 11.6 0.9"},
    {"zoom-in", "O 6.8 6.8 4.8 M 10.4 10.4 L 14 14 M 4.8 6.8 L 8.8 6.8 M 6.8 4.8 L 6.8 8.8"},
    {"zoom-out", "O 6.8 6.8 4.8 M 10.4 10.4 L 14 14 M 4.8 6.8 L 8.8 6.8"},
});

QPainterPath glyphPath(const char* commands)
{
    QTextStream words{QByteArray(commands)};
    const auto number = [&words] {
        double value = 0;
        words >> value;
        return value;
    };
    const auto point = [&number] { return QPointF{number(), number()}; };

    QPainterPath path;
    for (char command = 0; (words >> Qt::ws >> command).status() == QTextStream::Ok;) {
        if (command == 'Z') {
            path.closeSubpath();
            continue;
        }
        const QPointF first = point();
        if (command == 'M') {
            path.moveTo(first);
        } else if (command == 'L') {
            path.lineTo(first);
        } else if (command == 'C') {
            const QPointF second = point();
            path.cubicTo(first, second, point());
        } else if (command == 'O') {
            const double radius = number();
            path.addEllipse(first, radius, radius);
        } else {
            path.addRoundedRect(QRectF(first, first + point()), 1, 1);
        }
    }
    return path;
}

class GlyphEngine : public QIconEngine {
public:
    explicit GlyphEngine(const Glyph& glyph)
        : m_outline(glyphPath(glyph.outline)), m_solid(glyphPath(glyph.solid))
    {
    }

    QIconEngine* clone() const override { return new GlyphEngine(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override
    {
        const QColor color = inkFor(mode);
        const int side = std::min(rect.width(), rect.height());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft() + QPoint(rect.width() - side, rect.height() - side) / 2);
        painter->scale(side / 16.0, side / 16.0);
        painter->strokePath(m_outline, QPen(color, 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->fillPath(m_solid, color);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        // Not pixmaps, since icons outlive the application.
        QImage& result = m_pictures[{size.width(), size.height(), inkFor(mode).rgba()}];
        if (result.isNull()) {
            result = QImage(size, QImage::Format_ARGB32_Premultiplied);
            result.fill(Qt::transparent);
            QPainter painter(&result);
            paint(&painter, result.rect(), mode, state);
        }
        return QPixmap::fromImage(result);
    }

private:
    static QColor inkFor(QIcon::Mode mode)
    {
        return QGuiApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
            mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
    }

    QPainterPath m_outline;
    QPainterPath m_solid;
    std::map<std::tuple<int, int, QRgb>, QImage> m_pictures;
};

} // namespace

QIcon icon(const QString& name)
{
    static QHash<QString, QIcon> made;
    QIcon& result = made[name];
    if (result.isNull()) {
        const auto* glyph = std::ranges::find_if(
            glyphs, [&name](const Glyph& each) { return name == QLatin1StringView(each.name); });
        Q_ASSERT_X(glyph != std::end(glyphs), "no such icon", qPrintable(name));
        if (glyph != std::end(glyphs))
            result = QIcon(new GlyphEngine(*glyph));
    }
    return result;
}

QIcon applicationIcon()
{
    QIcon result;
    for (const int side : {16, 32, 48, 64, 128})
        result.addFile(u":/icons/hexform-%1.png"_s.arg(side), {side, side});
    return result;
}

} // namespace hexform::ui
