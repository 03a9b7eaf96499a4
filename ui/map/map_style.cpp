#include "ui/map/map_style.h"

#include "core/bytes/text.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QtMath>

#include <array>

namespace hexform::ui {
namespace {

// The counts of colours and of shapes have no common factor, so their pairs all differ.
constexpr std::array<QRgb, 8> lightTypeColors{0x0E8F8A, 0x8B52C9, 0xB7860B, 0xCC3F85,
                                              0x4F8F23, 0x66758A, 0xA5573A, 0x2596BE};
constexpr std::array<QRgb, 8> darkTypeColors{0x3FC8BE, 0xB891F0, 0xE0BE4C, 0xF07FB4,
                                             0x8FCB5E, 0x9AA9BD, 0xD69577, 0x6CCBEB};

struct Outline {
    int corners;
    double degrees; ///< Where the first corner is.
    double size;    ///< Makes the shapes look equally large.
};
constexpr std::array<Outline, 7> typeOutlines{{{4, 45, 1.2},
                                               {3, -90, 1.35},
                                               {4, 0, 1.25},
                                               {3, 90, 1.35},
                                               {5, -90, 1.15},
                                               {3, 0, 1.35},
                                               {3, 180, 1.35}}};

QPolygonF polygonOf(Outline outline)
{
    QPolygonF polygon;
    for (int i = 0; i < outline.corners; ++i) {
        const double angle = qDegreesToRadians(outline.degrees + 360.0 * i / outline.corners);
        polygon.append(QPointF(std::cos(angle), std::sin(angle)) * outline.size);
    }
    return polygon;
}

/// The types that most levels have never share a style. The others get one of the rest, by their names.
qsizetype styleOfType(const QString& id)
{
    static const QStringList common =
        u"SIMP PLAT TRIG PKUP VIL MRKR PARE CAM SFX BUTN DSTR PLYR BOUL EGEN SDFX NPC LITE HANG PEND "
        u"DYNA.pointer "
        "OBJC.CHAR OBJC.FLAG OBJC.PART OBJC.SNDG OBJC.TRGV OBJC.DOOR OBJC.CONS OBJC.FURN OBJC.PWRU OBJC.WEAP"_s
            .split(u' ');
    constexpr qsizetype styleCount = lightTypeColors.size() * typeOutlines.size();
    const qsizetype known = common.indexOf(id);
    return 1 + (known >= 0 ? known : common.size() + nameHash(id) % (styleCount - common.size()));
}

} // namespace

Marker Marker::ofType(const Scene& scene, qsizetype type)
{
    const SpotType& own = scene.types()[type];
    return {own.isRoute ? 0 : styleOfType(own.id)};
}

Marker Marker::ofSpot(const Scene& scene, qsizetype spot)
{
    Marker marker = ofType(scene, scene.typeOf(spot));
    if (const Waypoint& point = scene.at(spot).waypoint; !point.isOn)
        marker.state = State::SwitchedOff;
    else if (point.bezier != 0)
        marker.state = State::ControlPoint;
    return marker;
}

QColor Marker::color(const QPalette& palette) const
{
    if (style == 0)
        return isDark(palette) ? 0x6FA5FFU : 0x2563C9U;
    const auto& colors = isDark(palette) ? darkTypeColors : lightTypeColors;
    return colors.at(static_cast<size_t>(style - 1) % colors.size());
}

QPolygonF Marker::outline() const
{
    constexpr Outline diamond{4, 0, 1};
    constexpr Outline circle{12, 0, 1};
    if (state == State::ControlPoint)
        return polygonOf(diamond);
    return polygonOf(style == 0 ? circle
                                : typeOutlines.at(static_cast<size_t>(style - 1) % typeOutlines.size()));
}

QPixmap Marker::picture(double radius, const QPalette& palette, double pixelRatio) const
{
    const int half = qCeil((radius * 1.35 + 1.5) * pixelRatio);
    QPixmap result(2 * half, 2 * half);
    result.setDevicePixelRatio(pixelRatio);
    result.fill(Qt::transparent);
    QPainter painter(&result);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(half / pixelRatio, half / pixelRatio);

    const QColor paper = palette.color(QPalette::Base);
    const bool isPlain = state == State::Plain;
    // A rim keeps markers apart, but would drown small ones.
    const QPen rim = radius > 3 ? QPen(paper, 0.8) : QPen(Qt::NoPen);
    painter.setPen(isPlain ? rim : QPen(color(palette), std::min(1.2, radius / 2.5)));
    painter.setBrush(isPlain ? color(palette) : paper);
    painter.drawPolygon(QTransform::fromScale(radius, radius).map(outline()));
    if (state == State::SwitchedOff)
        painter.drawLine(QPointF(-radius, radius) * 0.7, QPointF(radius, -radius) * 0.7);
    return result;
}

QPen ringPen(Ring::Use use, QColor spotColor, const QPalette& palette)
{
    if (use == Ring::Use::Zone)
        return {QColor(isDark(palette) ? 0x5FD08AU : 0x1E9150U), 0};
    if (use == Ring::Use::Arena)
        return {QColor(isDark(palette) ? 0xFF8A80U : 0xD23C3CU), 0, Qt::DashLine};
    return {spotColor, 0};
}

QColor accentColor(const QPalette& palette)
{
    return isDark(palette) ? 0xFFA53DU : 0xC85400U;
}

QFont mapFont()
{
    QFont font;
    font.setPointSizeF(font.pointSizeF() * 0.88);
    return font;
}

} // namespace hexform::ui
