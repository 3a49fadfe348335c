#include "shapes.h"

#include "base/utf8.h"

enum {
    GLYPH_DOT = 0x00B7,
    GLYPH_ACROSS = 0x2500,
    GLYPH_UPRIGHT = 0x2502,
};

const Point box_sides[4] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

// Bhaskara's approximation, which is within a fifth of a percent of the sine.
int32_t wave(int32_t angle) {
    const int32_t half = FULL / 2;
    const int32_t turn = (angle % FULL + FULL) % FULL;
    const int32_t product = turn % half * (half - turn % half);
    const int32_t height = 16 * FULL * product / (5 * half * half - 4 * product);
    return turn < half ? height : -height;
}

Point point_at_angle(int32_t angle, int32_t length) {
    return (Point){share_of(length, wave(angle + FULL / 4)), share_of(length, wave(angle))};
}

int32_t point_distance(Point from, Point to) {
    return vec_length((Vec){to.x - from.x, to.y - from.y});
}

Point point_towards(Point from, Point to, int32_t length) {
    const int32_t distance = max_i32(point_distance(from, to), 1);
    return (Point){scale_i32(to.x - from.x, length, distance),
                   scale_i32(to.y - from.y, length, distance)};
}

bool zone_contains(Zone zone, Point point) {
    const int32_t x = max_i32(abs_i32(point.x - zone.centre.x) - zone.half.x, 0);
    const int32_t y = max_i32(abs_i32(point.y - zone.centre.y) - zone.half.y, 0);
    return x * x + y * y <= zone.radius * zone.radius;
}

Point zone_point(Zone zone, int32_t first, int32_t second) {
    const int32_t out = (int32_t)square_root((uint32_t)(second * FULL));
    const Point round = point_at_angle(first, share_of(zone.radius, out));
    return (Point){zone.centre.x + round.x + share_of(zone.half.x, 2 * first - FULL),
                   zone.centre.y + round.y + share_of(zone.half.y, 2 * second - FULL)};
}

void draw_glyph_at(Canvas *canvas, Point at, int32_t size, uint32_t glyph, Colour colour) {
    canvas_glyph(canvas, box_around(at, size, size), glyph, colour);
}

void draw_dot(Canvas *canvas, Point at, int32_t size, Colour colour) {
    draw_glyph_at(canvas, at, size > 2 * PIXEL ? DOTS : GLYPH_MEDIUM, GLYPH_DOT, colour);
}

uint32_t stroke_along(Point way) {
    if (abs_i32(way.x) * 2 > abs_i32(way.y) * 5) {
        return GLYPH_ACROSS;
    }
    if (abs_i32(way.y) * 2 > abs_i32(way.x) * 5) {
        return GLYPH_UPRIGHT;
    }
    return (way.x < 0) == (way.y < 0) ? '\\' : '/';
}

// One piece of a line or a ring that runs along `way`.
static void draw_piece(Canvas *canvas, Point at, Point way, int32_t size, int32_t spacing,
                       Colour colour) {
    if (spacing > size) {
        draw_dot(canvas, at, size, colour);
    } else {
        draw_glyph_at(canvas, at, size > 3 * PIXEL ? DOTS : GLYPH_MEDIUM, stroke_along(way),
                      colour);
    }
}

// Glyphs need more room than the dots that they stand for.
static int32_t piece_spacing(int32_t size, int32_t spacing) {
    return spacing > size ? max_i32(spacing, GLYPH_SMALL) : GLYPH_MEDIUM - 2 * PIXEL;
}

void draw_line(Canvas *canvas, Point from, Point to, int32_t size, int32_t spacing, Colour colour) {
    const int32_t step = piece_spacing(size, spacing);
    const int32_t steps = max_i32((point_distance(from, to) + step - 1) / step, 1);
    for (int32_t i = 0; i < steps; i++) {
        draw_piece(canvas, point_between(from, to, (2 * i + 1) * FULL / 2 / steps),
                   (Point){to.x - from.x, to.y - from.y}, size, spacing, colour);
    }
}

void draw_zone(Canvas *canvas, Zone zone, int32_t size, int32_t spacing, Colour colour) {
    const int32_t step = piece_spacing(size, spacing);
    const int32_t arc_steps = zone.radius * 157 / 100 / step;
    for (int32_t quarter = 0; quarter < 4; quarter++) {
        const Point corner = {zone.centre.x + (quarter % 3 == 0 ? zone.half.x : -zone.half.x),
                              zone.centre.y + (quarter < 2 ? zone.half.y : -zone.half.y)};
        for (int32_t i = 0; i < arc_steps; i++) {
            const int32_t angle = (quarter * arc_steps + i) * FULL / 4 / arc_steps;
            draw_piece(canvas, point_moved(corner, point_at_angle(angle, zone.radius)),
                       point_at_angle(angle + FULL / 4, FULL), size, spacing, colour);
        }
        const int32_t angle = (quarter + 1) * FULL / 4;
        const int32_t length = 2 * (quarter % 2 == 0 ? zone.half.x : zone.half.y);
        const Point start = point_moved(corner, point_at_angle(angle, zone.radius));
        if (length > 0) {
            draw_line(canvas, start, point_moved(start, point_at_angle(angle + FULL / 4, length)),
                      size, spacing, colour);
        }
    }
}

void draw_rounded(Canvas *canvas, Box box, int32_t corner, Colour colour) {
    const int32_t width = box.width - 2 * corner;
    canvas_fill(canvas, (Box){box.x + corner, box.y, width, corner}, colour);
    canvas_fill(canvas, (Box){box.x, box.y + corner, box.width, box.height - 2 * corner}, colour);
    canvas_fill(canvas, (Box){box.x + corner, box.y + box.height - corner, width, corner}, colour);
}

void draw_brackets(Canvas *canvas, Box box, int32_t arm, int32_t thickness, Colour colour) {
    for (int32_t corner = 0; corner < 4; corner++) {
        const int32_t right = corner % 2;
        const int32_t down = corner / 2;
        canvas_fill(canvas,
                    (Box){box.x + right * (box.width - arm),
                          box.y + down * (box.height - thickness), arm, thickness},
                    colour);
        canvas_fill(canvas,
                    (Box){box.x + right * (box.width - thickness),
                          box.y + down * (box.height - arm), thickness, arm},
                    colour);
    }
}

void draw_tag(Canvas *canvas, Point at, Box bounds, Colour colour, const char *text) {
    const int32_t columns = min_i32(utf8_length(text) + 1, bounds.width / TEXT_DOTS);
    const Box box = box_kept_inside(box_around(at, columns * TEXT_DOTS, DOTS), bounds);
    canvas_fill(canvas, box, colour_fade(THEME_BACKGROUND, 88));
    canvas_label(canvas, box, ALIGN_CENTRE, colour, text);
}
