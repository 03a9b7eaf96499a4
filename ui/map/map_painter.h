#pragma once

#include "core/scene/scene.h"
#include "core/scene/viewport.h"
#include "ui/common/text_cache.h"
#include "ui/map/pixel_cells.h"

#include <QPainter>
#include <QPalette>

namespace hexform::ui {

/// What one picture of the map shows.
struct MapFrame {
    const Scene& scene;
    const Viewport& viewport;
    const QList<qsizetype>& selection;
    const QPalette& palette;
    TextCache& texts;
};

/// Paints one frame of a scene. The more there is in view, the less detail it draws, so that the picture
/// stays readable and the time for it bounded.
class MapPainter {
public:
    MapPainter(QPainter& painter, const MapFrame& frame);

    void paint();

private:
    struct Dot {
        qsizetype spot = 0;
        QPointF pixel;
    };

    void paintVolumes();
    void paintVolumesOf(qsizetype spot, bool isSelected);
    void paintRing(const Ring& ring);
    void paintBox(const QList<Vec3>& corners);
    void paintLegs(bool ofSelectedRoutes);
    void addLeg(Leg leg, QList<QLineF>& lines, QList<QLineF>& guides, QList<QLineF>& arrows) const;
    bool mayShow(const Stretch& stretch) const;
    void paintTrails(bool ofSelection);
    void addLine(QList<QLineF>& lines, QPointF from, QPointF to) const;
    void paintFacings();
    void paintSpecks();
    void paintMarkers(bool ofSelectedRoutes);
    void paintSelection();
    void paintLabels();
    std::optional<QRectF> paintLabel(const Dot& dot, PixelCells& cells);

    QPointF pixelOf(qsizetype spot) const { return m_viewport.toPixel(m_scene.placeOf(spot)); }
    bool isOnSelectedRoute(qsizetype spot) const { return m_routes.contains(m_scene.routeOf(spot)); }

    QPainter& m_painter;
    const Scene& m_scene;
    const Viewport& m_viewport;
    const QPalette& m_palette;
    TextCache& m_texts;
    const QList<qsizetype>& m_selection;
    QSet<qsizetype> m_routes;
    QList<QLineF> m_routeLines;
    QRectF m_bounds;     ///< A little more than the viewport.
    QList<Dot> m_dots;   ///< The spots in view.
    double m_radius = 0; ///< Of a marker.
};

} // namespace hexform::ui
