// Lines and rings made of glyphs, and the integer arithmetic of animation.
#ifndef VIEW_SHAPES_H
#define VIEW_SHAPES_H

#include "base/hash.h"
#include "content/art.h"
#include "gfx/canvas.h"

enum {
    PIXEL = DOTS / ART_PIXELS, // dots to a length in art
    FULL = 1000,               // all of a share, and a whole turn
    GOLDEN_ANGLE = 382,        // of FULL
    GLYPH_SMALL = DOTS / 3,    // sizes at which a glyph's pixels are all equal
    GLYPH_MEDIUM = 2 * DOTS / 3,
    GLYPH_BLOCK = 0x2588,
};

typedef int64_t Millis;

// A rectangle grown by a radius, in dots: a circle, a blast, or a footprint's range.
typedef struct {
    Point centre;
    Point half;
    int32_t radius;
} Zone;

// -FULL to FULL, for an angle in thousandths of a turn.
int32_t wave(int32_t angle);

// How far `now` is through a cycle that repeats: 0 to FULL - 1.
static inline int32_t cycle(Millis now, int32_t period_ms) {
    return (int32_t)(now % period_ms) * FULL / period_ms;
}

static inline int32_t share_of(int32_t value, int32_t share) {
    return scale_i32(value, share, FULL);
}

// Fast at first, then settling.
static inline int32_t ease_out(int32_t share) {
    return FULL - share_of(FULL - share, FULL - share);
}

// 0 to FULL - 1, the same for the same numbers.
static inline int32_t scatter(int64_t a, int64_t b) {
    return (int32_t)(hash_mix(hash_mix(HASH_START, (uint64_t)a), (uint64_t)b) % FULL);
}

static inline Point point_moved(Point point, Point by) {
    return (Point){point.x + by.x, point.y + by.y};
}

static inline Point point_between(Point from, Point to, int32_t share) {
    return (Point){from.x + share_of(to.x - from.x, share),
                   from.y + share_of(to.y - from.y, share)};
}

// Up, down, left and right.
extern const Point box_sides[4];

// The strip of a box along the edge that the step `side` points to.
static inline Box box_edge(Box box, Point side, int32_t thickness) {
    const int32_t width = side.x != 0 ? thickness : box.width;
    const int32_t height = side.y != 0 ? thickness : box.height;
    return (Box){box.x + (side.x > 0 ? box.width - width : 0),
                 box.y + (side.y > 0 ? box.height - height : 0), width, height};
}

// Moved by the least that brings it inside.
static inline Box box_kept_inside(Box box, Box bounds) {
    box.x = clamp_i32(box.x, bounds.x, bounds.x + bounds.width - box.width);
    box.y = clamp_i32(box.y, bounds.y, bounds.y + bounds.height - box.height);
    return box;
}

Point point_at_angle(int32_t angle, int32_t length);
int32_t point_distance(Point from, Point to);

// The step of this length from one point towards the other; none if they are the same.
Point point_towards(Point from, Point to, int32_t length);

// About its centre, by a share of FULL.
static inline Zone zone_scaled(Zone zone, int32_t share) {
    return (Zone){zone.centre,
                  {share_of(zone.half.x, share), share_of(zone.half.y, share)},
                  share_of(zone.radius, share)};
}

bool zone_contains(Zone zone, Point point);

// A point inside, picked by two shares.
Point zone_point(Zone zone, int32_t first, int32_t second);

void draw_glyph_at(Canvas *canvas, Point at, int32_t size, uint32_t glyph,
                   Colour colour); // centred
void draw_dot(Canvas *canvas, Point at, int32_t size, Colour colour);

// The stroke of the font that runs most nearly this way.
uint32_t stroke_along(Point way);

// Strokes about `size` thick, or dots where `spacing` is more than that.
void draw_line(Canvas *canvas, Point from, Point to, int32_t size, int32_t spacing, Colour colour);
void draw_zone(Canvas *canvas, Zone zone, int32_t size, int32_t spacing, Colour colour);

// A box without its corners.
void draw_rounded(Canvas *canvas, Box box, int32_t corner, Colour colour);

// Only the corners.
void draw_brackets(Canvas *canvas, Box box, int32_t arm, int32_t thickness, Colour colour);

// A line of text on a dark plate, centred on `at` and kept inside `bounds`.
void draw_tag(Canvas *canvas, Point at, Box bounds, Colour colour, const char *text);

#endif
