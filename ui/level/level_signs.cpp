#include "ui/level/level_signs.h"

#include "core/scene/sight.h"
#include "ui/level/overlay.h"
#include "ui/map/map_style.h"
#include "ui/map/pixel_cells.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <algorithm>

namespace hexform::ui {
namespace {

const QColor signShadow(16, 18, 24, 170);

QColor axisColor(std::optional<Axis> axis)
{
    constexpr std::array<QRgb, 3> colors{0xFF5A52, 0x6FDC4B, 0x4D9BFF};
    return axis ? colors.at(static_cast<size_t>(*axis)) : 0xFFFFFFU;
}

void paintHandleTip(QPainter& painter, const Handle& handle)
{
    const QPointF tip = handle.outline.last();
    if (handle.tool == Tool::Scale) {
        painter.drawRect(QRectF(tip - QPointF(4.5, 4.5), QSizeF(9, 9)));
    } else if (handle.tool == Tool::Move) {
        const QLineF unit = QLineF(handle.outline.first(), tip).unitVector();
        const QPointF ahead(unit.dx(), unit.dy());
        const QPointF side(-unit.dy() * 5, unit.dx() * 5);
        painter.drawPolygon(QPolygonF({tip + ahead * 5, tip - ahead * 9 + side, tip - ahead * 9 - side}));
    }
}

} // namespace

void paintHandles(QPainter& painter, const QList<Handle>& handles, qsizetype active)
{
    for (qsizetype index = 0; index < handles.size(); ++index) {
        const Handle& handle = handles[index];
        const QColor color = index == active ? QColor(0xFFE94DU) : axisColor(handle.axis);
        for (const QPen& pen : {QPen(signShadow, 4), QPen(color, 2)}) {
            painter.setPen(pen);
            painter.drawPolyline(QPolygonF(handle.outline));
        }
        painter.setPen(QPen(signShadow, 1));
        painter.setBrush(color);
        if (!handle.outline.isEmpty())
            paintHandleTip(painter, handle);
    }
}

void paintLevelLabels(QPainter& painter, const Scene& scene, const Scenery& scenery, const Camera& camera,
                      const QList<qsizetype>& selection)
{
    constexpr qsizetype mostOfSelection = 8;
    constexpr qsizetype mostLabels = 40;
    const ViewCone cone(camera);
    QList<qsizetype> missing;
    for (const Instance& instance : scenery.instances()) {
        if (!instance.model && isDrawn(scene, instance) && cone.mayShow(instance.transform.origin, 0)
            && !selection.first(std::min(selection.size(), mostOfSelection)).contains(instance.spot))
            missing.append(instance.spot);
    }
    std::ranges::sort(missing, {}, [&](qsizetype spot) { return camera.depthOf(scene.placeOf(spot)); });

    const QRectF room({}, camera.size);
    PixelCells cells(room, 6);
    const QList<qsizetype> spots = selection.mid(0, mostOfSelection) + missing.mid(0, mostLabels);
    for (const qsizetype spot : spots) {
        const std::optional<QPointF> pixel = camera.toPixel(scene.placeOf(spot));
        if (!pixel || !room.contains(*pixel) || !scene.isShown(spot))
            continue;
        const QString& name = scene.at(spot).name;
        const QSizeF size(painter.fontMetrics().horizontalAdvance(name) + 6, painter.fontMetrics().height());
        if (const std::optional<QRectF> plate = cells.takeBeside(*pixel + QPointF(0, 22), 10, size, room)) {
            painter.fillRect(*plate, signShadow);
            painter.setPen(selection.contains(spot) ? accentColor(levelPalette()) : QColor(Qt::white));
            painter.drawText(*plate, Qt::AlignCenter, name);
        }
    }
}

void paintCompass(QPainter& painter, const Camera& camera)
{
    constexpr double radius = 26;
    const QPointF center(radius + 6, camera.size.height() - radius - 6);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(signShadow, 110));
    painter.drawEllipse(center, radius, radius);
    for (const Axis axis : allAxes) {
        const QPointF run(camera.right()[axis], -camera.up()[axis]);
        painter.setPen(QPen(axisColor(axis), 1.5));
        painter.drawLine(center, center + run * (radius - 13));
        painter.drawText(QRectF(center + run * (radius - 7) - QPointF(8, 8), QSizeF(16, 16)), Qt::AlignCenter,
                         QString(QChar(u'X' + static_cast<int>(axis))));
    }
}

} // namespace hexform::ui
