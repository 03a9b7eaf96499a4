#pragma once

#include "core/scene/scene.h"

#include <QFont>
#include <QPalette>
#include <QPen>
#include <QPixmap>
#include <QPolygonF>

namespace hexform::ui {

/// How a spot is marked. A type has the same colour and shape in every level.
struct Marker {
    enum class State : quint8 { Plain, SwitchedOff, ControlPoint };

    qsizetype style = 0; ///< 0 for the points of routes.
    State state = State::Plain;

    static Marker ofType(const Scene& scene, qsizetype type);
    static Marker ofSpot(const Scene& scene, qsizetype spot);

    QColor color(const QPalette& palette) const;

    /// Its shape around the origin, for a radius of 1.
    QPolygonF outline() const;

    /// A picture of it whose middle is the spot's place.
    QPixmap picture(double radius, const QPalette& palette, double pixelRatio) const;
};

/// A zone is green and solid, an arena red and dashed. A volume has its spot's colour.
QPen ringPen(Ring::Use use, QColor spotColor, const QPalette& palette);

/// The colour of the selection and of its routes, which no type has.
QColor accentColor(const QPalette& palette);

/// A little smaller than the application's, for names and the legend.
QFont mapFont();

} // namespace hexform::ui
