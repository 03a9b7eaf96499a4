#include "ui/emitter/emitter_canvas.h"

#include "core/scene/viewport.h"
#include "ui/map/map_style.h"
#include "ui/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <numbers>

namespace hexform::ui {
namespace {

/// Most particles are bright, so the stage is dark in either theme, except behind dark ones.
bool needsLightStage(const Emitter& emitter)
{
    double brightest = 0;
    for (size_t channel = 0; channel < 3; ++channel)
        brightest = std::max(
            {brightest, emitter.birthColor.at(channel).at(0.5), emitter.deathColor.at(channel).at(0.5)});
    return brightest < 90;
}

} // namespace

EmitterCanvas::EmitterCanvas(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Emitter preview"));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::OpenHandCursor);
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_timer.setInterval(33);
    m_timer.callOnTimeout(this, [this] {
        m_seconds += static_cast<double>(m_clock.restart()) / 1000;
        update();
    });
}

void EmitterCanvas::setEmitter(const Emitter& emitter)
{
    m_emitter = emitter;
    m_reach = reachOf(emitter);
    fit();
}

void EmitterCanvas::setRunning(bool isRunning)
{
    m_clock.start();
    if (isRunning)
        m_timer.start();
    else
        m_timer.stop();
}

void EmitterCanvas::turn(QPointF pixels)
{
    constexpr double radiansPerPixel = 0.01;
    m_yaw += pixels.x() * radiansPerPixel;
    m_pitch = std::clamp(m_pitch + pixels.y() * radiansPerPixel, -std::numbers::pi / 2, std::numbers::pi / 2);
    fit();
}

void EmitterCanvas::zoomBy(double factor)
{
    m_zoom = std::clamp(m_zoom * factor, 0.25, 16.0);
    fit();
}

/// Takes the scale from an upright cylinder around everything, so that it stays as the stage turns.
void EmitterCanvas::fit()
{
    constexpr double margin = 16;
    constexpr double leastExtent = 0.5;
    if (m_reach.isEmpty())
        return;
    for (const Axis axis : {Axis::X, Axis::Y, Axis::Z}) {
        const auto [low, high] = std::ranges::minmax(m_reach, {}, [axis](Vec3 place) { return place[axis]; });
        m_center[axis] = (low[axis] + high[axis]) / 2;
    }
    double radius = leastExtent;
    double rise = 0;
    for (const Vec3 place : std::as_const(m_reach)) {
        radius = std::max(radius, std::hypot(place.x - m_center.x, place.z - m_center.z));
        rise = std::max(rise, std::abs(place.y - m_center.y));
    }
    const double seenRise =
        std::max(leastExtent, rise * std::cos(m_pitch) + radius * std::abs(std::sin(m_pitch)));
    m_scale =
        m_zoom
        * std::max(1e-12, std::min((width() / 2.0 - margin) / radius, (height() / 2.0 - margin) / seenRise));
    update();
}

QPointF EmitterCanvas::toPixel(Vec3 place) const
{
    const Vec3 seen = (place - m_center).turned(Axis::Y, m_yaw).turned(Axis::X, m_pitch);
    return QRectF(rect()).center() + QPointF(seen.x, -seen.y) * m_scale;
}

void EmitterCanvas::paintLine(QPainter& painter, const Polyline& line) const
{
    QPolygonF pixels;
    for (const Vec3 place : line)
        pixels.append(toPixel(place));
    painter.drawPolyline(pixels);
}

void EmitterCanvas::paintFloor(QPainter& painter, QColor ink) const
{
    constexpr int squares = 4;
    const double step = Viewport{.scale = m_scale * 1.6}.gridStep();
    const EmitterShape& shape = m_emitter.shape;
    const Vec3 middle =
        shape.center - Vec3{0, shape.form == EmitterShape::Form::Circle ? 0 : std::abs(shape.reach.y), 0};
    for (int i = -squares; i <= squares; ++i) {
        painter.setPen(QPen(withAlpha(ink, i == 0 ? 70 : 28), 0));
        const Vec3 end = Vec3{1.0 * i, 0, squares} * step;
        paintLine(painter, {middle + end, middle + Vec3{end.x, 0, -end.z}});
        paintLine(painter, {middle + Vec3{end.z, 0, end.x}, middle + Vec3{-end.z, 0, end.x}});
    }
    painter.setPen(withAlpha(ink, 190));
    const QRect words = rect().adjusted(8, 6, -8, -6);
    painter.drawText(words, Qt::AlignLeft | Qt::AlignBottom, tr("Grid: %1").arg(step));
    painter.drawText(words, Qt::AlignRight | Qt::AlignBottom, tr("Approximation"));
}

void EmitterCanvas::paintSpray(QPainter& painter) const
{
    // However large the particles are, a frame fills no more pixels than this.
    double pixelsLeft = 6e6;
    painter.setPen(Qt::NoPen);
    for (const Particle& particle : sprayAt(m_emitter, m_seconds)) {
        const double radius = std::clamp(particle.size * m_scale / 2, 1.2, 400.0);
        pixelsLeft -= 4 * radius * radius;
        if (pixelsLeft < 0)
            break;
        // A faint disc around a stronger one stands in for the texture's soft edge.
        const auto channel = [&particle](size_t index) {
            return static_cast<float>(particle.color.at(index));
        };
        painter.setBrush(
            QColor::fromRgbF(channel(0), channel(1), channel(2), channel(3) * (radius > 3 ? 0.4F : 0.9F)));
        painter.drawEllipse(toPixel(particle.place), radius, radius);
        if (radius > 3)
            painter.drawEllipse(toPixel(particle.place), radius * 0.65, radius * 0.65);
    }
}

/// An arrow for the direction, in a cone for the spread. A hollow sphere sends its particles outwards
/// instead.
void EmitterCanvas::paintVelocity(QPainter& painter, QColor color) const
{
    const EmitterShape& shape = m_emitter.shape;
    const double speed = m_emitter.velocity.length();
    if (speed == 0 || (shape.form == EmitterShape::Form::Sphere && shape.isHollow))
        return;
    const Vec3 arrow = m_emitter.velocity * (std::min(width(), height()) * 0.3 / m_scale / speed);
    if (const double angle = std::min(m_emitter.spreadAngle / 2, std::numbers::pi); angle > 0) {
        const Polyline rim =
            circleAround(shape.center + arrow * std::cos(angle), arrow, arrow.length() * std::sin(angle));
        painter.setPen(QPen(color, 0, Qt::DashLine));
        paintLine(painter, rim);
        for (qsizetype i = 0; i < rim.size() - 1; i += rim.size() / 4)
            paintLine(painter, {shape.center, rim[i]});
    }
    const QLineF shaft(toPixel(shape.center + arrow), toPixel(shape.center));
    painter.setPen(QPen(color, 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(shaft);
    for (const double degrees : {-25.0, 25.0})
        painter.drawLine(QLineF::fromPolar(9, shaft.angle() + degrees).translated(shaft.p1()));
}

void EmitterCanvas::paintEvent(QPaintEvent*)
{
    const bool isLight = needsLightStage(m_emitter);
    QPainter painter(this);
    QLinearGradient backdrop(0, 0, 0, height());
    backdrop.setColorAt(0, isLight ? 0xE9EDF3U : 0x12161DU);
    backdrop.setColorAt(1, isLight ? 0xC9D0DAU : 0x283140U);
    painter.fillRect(rect(), backdrop);
    painter.setRenderHint(QPainter::Antialiasing);
    paintFloor(painter, isLight ? Qt::black : Qt::white);
    paintSpray(painter);

    painter.setPen(QPen(QColor(isLight ? 0x0B6FB0U : 0x5CC8FFU), 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(toPixel(m_emitter.shape.center), 2.5, 2.5);
    for (const Polyline& line : outlineOf(m_emitter.shape))
        paintLine(painter, line);
    paintVelocity(painter, isLight ? 0xC25400U : 0xFFA53DU);
}

void EmitterCanvas::resizeEvent(QResizeEvent*)
{
    fit();
}

void EmitterCanvas::mousePressEvent(QMouseEvent* event)
{
    m_lastPixel = event->position();
}

void EmitterCanvas::mouseMoveEvent(QMouseEvent* event)
{
    turn(event->position() - std::exchange(m_lastPixel, event->position()));
}

void EmitterCanvas::wheelEvent(QWheelEvent* event)
{
    zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0));
}

void EmitterCanvas::keyPressEvent(QKeyEvent* event)
{
    constexpr double pixels = 15;
    switch (event->key()) {
    case Qt::Key_Left: turn({-pixels, 0}); break;
    case Qt::Key_Right: turn({pixels, 0}); break;
    case Qt::Key_Up: turn({0, -pixels}); break;
    case Qt::Key_Down: turn({0, pixels}); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomBy(1.2); break;
    case Qt::Key_Minus: zoomBy(1 / 1.2); break;
    case Qt::Key_0: zoomBy(1 / m_zoom); break;
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace hexform::ui
