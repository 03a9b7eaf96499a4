#include "ui/map/map_painter.h"

#include "core/scene/picking.h"
#include "ui/map/map_style.h"
#include "ui/theme/theme.h"

#include <algorithm>
#include <map>

namespace hexform::ui {
namespace {

// With more in view than this, the detail is left out.
constexpr qsizetype mostMarkers = 4000;
constexpr qsizetype mostLegs = 1500;
constexpr qsizetype mostLines = 6000; ///< Counting short legs, and the pieces of curves.
constexpr qsizetype mostVolumes = 250;
constexpr qsizetype mostFacings = 1500;
constexpr qsizetype mostSelectedVolumes = 12;
constexpr qsizetype mostLabelsTried = 400;

constexpr double largestRadius = 4.5;
constexpr double smallestRadius = 1.6;
constexpr double shortestWithArrow = 16;

/// QRectF::contains for a rectangle that is known to be the right way up, and so quick enough for every spot.
bool holds(const QRectF& rect, QPointF pixel)
{
    return pixel.x() >= rect.left() && pixel.x() <= rect.right() && pixel.y() >= rect.top()
           && pixel.y() <= rect.bottom();
}

/// Two strokes that point along `heading`, which is of length 1.
void addArrowHead(QList<QLineF>& lines, QPointF tip, QPointF heading, double size)
{
    const QPointF back = tip - heading * size;
    const QPointF side = QPointF(-heading.y(), heading.x()) * size * 0.55;
    lines << QLineF(back + side, tip) << QLineF(back - side, tip);
}

} // namespace

MapPainter::MapPainter(QPainter& painter, const MapFrame& frame)
    : m_painter(painter),
      m_scene(frame.scene),
      m_viewport(frame.viewport),
      m_palette(frame.palette),
      m_texts(frame.texts),
      m_selection(frame.selection),
      m_routes(m_scene.routesOf(m_selection)),
      m_bounds(m_viewport.rect().adjusted(-8, -8, 8, 8))
{
    // Spots crowd together in places, so it is their neighbours that tell how much room they have.
    PixelCells cells(m_bounds, 18);
    double occupied = 0;
    for (qsizetype spot = 0; spot < m_scene.size(); ++spot) {
        if (const QPointF pixel = pixelOf(spot); holds(m_bounds, pixel) && m_scene.isShown(spot)) {
            m_dots.append({spot, pixel});
            occupied += cells.take(pixel) ? 1 : 0;
        }
    }
    const double apart = m_dots.isEmpty() ? 1 : occupied / static_cast<double>(m_dots.size());
    m_radius = std::max(smallestRadius, largestRadius * std::sqrt(apart));
}

void MapPainter::paint()
{
    m_painter.setRenderHint(QPainter::Antialiasing);
    paintVolumes();
    // What has a volume shows by that too, so it goes underneath. The points of routes go on top.
    const bool isCrowded = m_dots.size() > mostMarkers;
    if (!isCrowded) {
        std::ranges::stable_sort(m_dots, {}, [this, current = m_selection.value(0, -1)](const Dot& dot) {
            const Spot& spot = m_scene.at(dot.spot);
            return std::tuple(dot.spot == current, spot.isWaypoint(), spot.reach == 0);
        });
    }
    // The rest steps back behind a selected route.
    m_painter.setOpacity(m_routes.isEmpty() ? 1 : 0.55);
    paintLegs(false);
    paintTrails(false);
    if (isCrowded) {
        paintSpecks();
    } else {
        paintFacings();
        paintMarkers(false);
    }
    m_painter.setOpacity(1);
    paintLegs(true);
    paintTrails(true);
    if (!isCrowded)
        paintMarkers(true);
    paintSelection();
    paintLabels();
}

void MapPainter::paintVolumes()
{
    constexpr double leastPixels = 5;
    QList<qsizetype> spots;
    for (qsizetype index = 0; index < m_scene.size() && spots.size() <= mostVolumes; ++index) {
        const double reach = m_scene.reachOf(index) * m_viewport.scale;
        if (reach > leastPixels && m_scene.isShown(index)
            && holds(m_bounds.adjusted(-reach, -reach, reach, reach), pixelOf(index)))
            spots.append(index);
    }
    if (spots.size() <= mostVolumes) {
        m_painter.setOpacity(std::clamp(3 / std::sqrt(static_cast<double>(spots.size() + 1)), 0.18, 0.75));
        for (const qsizetype spot : std::as_const(spots))
            paintVolumesOf(spot, false);
        m_painter.setOpacity(1);
    }
    for (const qsizetype spot : m_selection.mid(0, mostSelectedVolumes)) {
        if (m_scene.isShown(spot))
            paintVolumesOf(spot, true);
    }
}

void MapPainter::paintVolumesOf(qsizetype spot, bool isSelected)
{
    const auto prepare = [&](Ring::Use use) {
        const QPen pen = ringPen(use, Marker::ofSpot(m_scene, spot).color(m_palette), m_palette);
        m_painter.setPen(pen);
        m_painter.setBrush(isSelected ? QBrush(withAlpha(pen.color(), use == Ring::Use::Arena ? 16 : 36))
                                      : QBrush());
    };
    for (const Ring& ring : m_scene.at(spot).rings) {
        prepare(ring.use);
        if (m_scene.isShown(ring))
            paintRing(ring);
    }
    prepare(Ring::Use::Volume);
    // Smoothing the edges of all the boxes would take most of the map's time.
    m_painter.setRenderHint(QPainter::Antialiasing, isSelected);
    paintBox(m_scene.at(spot).box);
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void MapPainter::paintRing(const Ring& ring)
{
    // Beyond this, the painter's arithmetic is no longer exact.
    constexpr double largestPixels = 30'000;
    const QPointF center = m_viewport.toPixel(ring.center);
    const double radius = ring.radius * m_viewport.scale;
    const double rise = looksRound(ring, m_viewport)
                            ? radius
                            : std::min(ring.halfHeight.value_or(0) * m_viewport.scale, largestPixels);
    const QRectF square(center - QPointF(radius, rise), center + QPointF(radius, rise));
    if (radius > largestPixels || !m_bounds.intersects(square.adjusted(0, -1, 0, 1)))
        return;
    if (looksRound(ring, m_viewport))
        m_painter.drawEllipse(square);
    else
        m_painter.drawRect(square);
}

void MapPainter::paintBox(const QList<Vec3>& corners)
{
    QList<QLineF> edges;
    for (qsizetype i = 0; i < corners.size(); ++i) {
        for (const qsizetype bit : {1, 2, 4}) {
            if ((i & bit) == 0)
                addLine(edges, m_viewport.toPixel(corners[i]), m_viewport.toPixel(corners[i | bit]));
        }
    }
    m_painter.drawLines(edges);
}

void MapPainter::paintLegs(bool ofSelectedRoutes)
{
    if (ofSelectedRoutes && m_routes.isEmpty())
        return;
    QList<QLineF> lines;
    QList<QLineF> guides;
    QList<QLineF> arrows;
    for (const Leg leg : m_scene.legs()) {
        if (isOnSelectedRoute(leg.from) == ofSelectedRoutes && m_scene.isShown(leg))
            addLeg(leg, lines, guides, arrows);
        if (lines.size() + guides.size() > mostLines || arrows.size() > mostLegs * 2)
            return;
    }
    const QColor color =
        ofSelectedRoutes ? accentColor(m_palette) : withAlpha(Marker().color(m_palette), 170);
    m_painter.setPen(QPen(color, 0, Qt::DotLine));
    m_painter.drawLines(guides);
    const bool isBold = ofSelectedRoutes && lines.size() < mostLegs;
    m_painter.setPen(QPen(color, isBold ? 1.8 : 0));
    m_painter.drawLines(lines + arrows);
    if (isBold)
        m_routeLines = lines;
}

/// A leg to or from a control point is only a guide. The curve is drawn with the leg that starts it.
void MapPainter::addLeg(Leg leg, QList<QLineF>& lines, QList<QLineF>& guides, QList<QLineF>& arrows) const
{
    const Waypoint& from = m_scene.at(leg.from).waypoint;
    const Waypoint& to = m_scene.at(leg.to).waypoint;
    const QLineF line(pixelOf(leg.from), pixelOf(leg.to));
    const double length = std::sqrt(line.dx() * line.dx() + line.dy() * line.dy());
    const auto addArrow = [&](QPointF before, QPointF tip) {
        if (const QLineF step(before, tip);
            length > shortestWithArrow && m_bounds.contains(tip) && !step.isNull())
            addArrowHead(arrows, tip, (tip - before) / step.length(), m_radius + 1.5);
    };
    if (length < 2)
        return;
    const bool isGuide = from.bezier != 0 || to.bezier != 0;
    addLine(isGuide || !to.isOn ? guides : lines, line.p1(), line.p2());
    if (!isGuide) {
        // Past the middle, so that the two arrows of a two-way leg lie apart.
        addArrow(line.p1(), line.pointAt(0.62 + 2 / length));
    } else if (from.bezier == 0) {
        const Waypoints points = m_scene.waypoints();
        const Stretch stretch = stretchOf(points, leg.from, leg.to);
        const int pieces = stretch.isEmpty() ? 0 : static_cast<int>(std::clamp(length / 3, 4.0, 24.0));
        if (pieces == 0 || !mayShow(stretch))
            return;
        QPointF last = line.p1();
        for (int i = 1; i <= pieces; ++i) {
            const QPointF next = m_viewport.toPixel(placeOn(points, stretch, 1.0 * i / pieces));
            addLine(lines, last, next);
            if (i == pieces * 2 / 3)
                addArrow(last, next);
            last = next;
        }
    }
}

/// A curve stays within the box around its points.
bool MapPainter::mayShow(const Stretch& stretch) const
{
    QPolygonF pixels;
    for (const qsizetype spot : stretch)
        pixels.append(pixelOf(spot));
    return m_bounds.intersects(pixels.boundingRect().adjusted(-1, -1, 1, 1));
}

void MapPainter::paintTrails(bool ofSelection)
{
    for (auto trail = m_scene.trails().cbegin(); trail != m_scene.trails().cend(); ++trail) {
        if (!m_scene.isShown(trail.key()) || m_selection.contains(trail.key()) != ofSelection)
            continue;
        QList<QLineF> lines;
        for (qsizetype i = 1; i < trail->size(); ++i) {
            const QLineF line(m_viewport.toPixel(trail->at(i - 1)), m_viewport.toPixel(trail->at(i)));
            addLine(lines, line.p1(), line.p2());
            if (const QPointF tip = line.pointAt(0.62);
                line.length() > shortestWithArrow && m_bounds.contains(tip))
                addArrowHead(lines, tip, (line.p2() - line.p1()) / line.length(), m_radius + 1.5);
        }
        const QColor color =
            ofSelection ? accentColor(m_palette) : Marker::ofSpot(m_scene, trail.key()).color(m_palette);
        m_painter.setPen(QPen(color, ofSelection ? 1.8 : 0));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawLines(lines);
        if (const QPointF start = m_viewport.toPixel(trail->first()); m_bounds.contains(start))
            m_painter.drawEllipse(start, m_radius + 3, m_radius + 3);
        if (ofSelection)
            m_routeLines += lines;
    }
}

void MapPainter::addLine(QList<QLineF>& lines, QPointF from, QPointF to) const
{
    if (const std::optional<QLineF> inside = clipped({from, to}, m_bounds))
        lines.append(*inside);
}

void MapPainter::paintFacings()
{
    if (m_dots.size() > mostFacings || m_radius == smallestRadius)
        return;
    const double length = m_radius * 4;
    for (const Dot& dot : std::as_const(m_dots)) {
        const QPointF run = m_viewport.flattened(m_scene.at(dot.spot).facing.value_or(Vec3{})) * length;
        const QLineF shaft(dot.pixel, dot.pixel + run);
        if (shaft.length() < m_radius)
            continue;
        QList<QLineF> lines{shaft};
        addArrowHead(lines, shaft.p2(), run / shaft.length(), m_radius * 0.9);
        m_painter.setPen(QPen(Marker::ofSpot(m_scene, dot.spot).color(m_palette), 0));
        m_painter.drawLines(lines);
    }
}

void MapPainter::paintSpecks()
{
    PixelCells cells(m_bounds, 2);
    QList<QList<QRect>> byType(m_scene.types().size());
    for (const Dot& dot : std::as_const(m_dots)) {
        if (cells.take(dot.pixel))
            byType[m_scene.typeOf(dot.spot)].append({dot.pixel.toPoint() - QPoint(1, 1), QSize(2, 2)});
    }
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.setPen(Qt::NoPen);
    for (qsizetype type = 0; type < byType.size(); ++type) {
        m_painter.setBrush(Marker::ofType(m_scene, type).color(m_palette));
        m_painter.drawRects(byType[type]);
    }
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void MapPainter::paintMarkers(bool ofSelectedRoutes)
{
    const double ratio = m_painter.device()->devicePixelRatioF();
    std::map<std::pair<qsizetype, Marker::State>, QPixmap> pictures;
    for (const Dot& dot : std::as_const(m_dots)) {
        if (isOnSelectedRoute(dot.spot) != ofSelectedRoutes)
            continue;
        const Marker marker = Marker::ofSpot(m_scene, dot.spot);
        QPixmap& picture = pictures[{marker.style, marker.state}];
        if (picture.isNull())
            picture = marker.picture(m_radius, m_palette, ratio);
        m_painter.drawPixmap(dot.pixel - QRectF({}, picture.deviceIndependentSize()).center(), picture);
    }
}

void MapPainter::paintSelection()
{
    constexpr qsizetype mostHalos = 200;
    const bool hasHalos = m_selection.size() <= mostHalos;
    PixelCells cells(m_bounds, 3);
    m_painter.setPen(QPen(accentColor(m_palette), 2));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.setRenderHint(QPainter::Antialiasing, hasHalos);
    for (const qsizetype spot : m_selection) {
        const QPointF pixel = pixelOf(spot);
        if (!m_bounds.contains(pixel) || !cells.take(pixel))
            continue;
        if (hasHalos)
            m_painter.drawEllipse(pixel, m_radius + 3.5, m_radius + 3.5);
        else
            m_painter.fillRect(QRect(pixel.toPoint() - QPoint(1, 1), QSize(3, 3)), m_painter.pen().color());
    }
    m_painter.setRenderHint(QPainter::Antialiasing);
}

/// A name goes where it covers no marker, no other name and no selected route. The current spot always has
/// its own.
void MapPainter::paintLabels()
{
    constexpr double elbowRoom = 14;
    const bool hasRoom = m_dots.size() <= mostLabelsTried;
    PixelCells cells(m_bounds, 3);
    if (hasRoom) {
        for (const Dot& dot : std::as_const(m_dots))
            cells.takeAll(QRectF(dot.pixel, dot.pixel).adjusted(-3, -3, 3, 3));
        for (const QLineF& line : std::as_const(m_routeLines))
            cells.takeAll(line);
    }
    const qsizetype current = m_selection.value(0, -1);
    if (current >= 0 && m_bounds.contains(pixelOf(current))
        && !paintLabel({current, pixelOf(current)}, cells)) {
        PixelCells allFree(m_bounds, 3);
        cells.takeAll(paintLabel({current, pixelOf(current)}, allFree).value_or(QRectF()));
    }
    if (!hasRoom)
        return;

    // Of spots that lie on each other, the one on top is named. Beside a close neighbour, a name could be
    // either's.
    std::ranges::reverse(m_dots);
    std::ranges::stable_partition(m_dots, [this](const Dot& dot) { return isOnSelectedRoute(dot.spot); });
    for (auto dot = m_dots.cbegin(); dot != m_dots.cend(); ++dot) {
        const auto isInTheWay = [dot](const Dot& other) {
            const double distance = (other.pixel - dot->pixel).manhattanLength();
            return distance < elbowRoom && (distance > 2 || &other < &*dot);
        };
        if (dot->spot != current && std::ranges::none_of(m_dots, isInTheWay))
            paintLabel(*dot, cells);
    }
}

std::optional<QRectF> MapPainter::paintLabel(const Dot& dot, PixelCells& cells)
{
    constexpr int widest = 170;
    const QFontMetrics metrics = m_painter.fontMetrics();
    const bool isCurrent = dot.spot == m_selection.value(0, -1);
    const QStaticText text = m_texts.laidOut(m_scene.at(dot.spot).name.simplified(), m_painter.font(), widest,
                                             TextCache::Fit::ElideMiddle);
    const QSizeF size(text.size().width() + 6, metrics.height() + 2);
    const QRectF aboveScale = m_viewport.rect().adjusted(0, 0, 0, -size.height());
    const std::optional<QRectF> place = cells.takeBeside(dot.pixel, isCurrent ? 10 : 7, size, aboveScale);
    if (!place)
        return std::nullopt;
    const QRect plate = place->toRect();
    const QColor ink =
        isOnSelectedRoute(dot.spot) ? m_palette.color(QPalette::Text) : toneColor(Tone::Dimmed, m_palette);
    if (isCurrent) {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(accentColor(m_palette));
        m_painter.drawRoundedRect(plate, 3, 3);
    } else {
        m_painter.fillRect(plate, withAlpha(m_palette.color(QPalette::Base), 150));
    }
    m_painter.setPen(isCurrent ? m_palette.color(QPalette::Base) : ink);
    m_painter.drawStaticText(plate.topLeft() + QPoint(3, 1), text);
    return place;
}

} // namespace hexform::ui
