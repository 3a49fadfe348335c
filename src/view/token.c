#include "token.h"

enum {
    CORNER = 2 * PIXEL,
    GLYPH_PLANKS = 0x2261,
};

int32_t token_size(const UnitArt *art, const UnitKind *kind) {
    const bool own = art->size > 0 && kind->body != BODY_BUILDING;
    return (own ? max_i32(divide_rounded(art->size, ART_PIXELS), 1) : kind->size) * DOTS;
}

Box token_bounds(const UnitKind *kind, Box body) {
    return kind->body == BODY_GROUND ? box_inset(body, -RIM) : body;
}

// A friend's is rounded and an enemy's square, so that colour is never the only sign.
static void draw_shape(Canvas *canvas, const Token *token, Box box, Colour colour) {
    if (token->brush.hostile) {
        canvas_fill(canvas, box, colour);
        return;
    }
    for (int32_t i = 0; i <= 2; i++) {
        const Point cut = {i * CORNER, (2 - i) * CORNER};
        canvas_fill(
            canvas,
            (Box){box.x + cut.x, box.y + cut.y, box.width - 2 * cut.x, box.height - 2 * cut.y},
            colour);
    }
}

static Colour drained(const Token *token) {
    return colour_scale(token->brush.team.dark, 22);
}

static Colour rim_colour(const Token *token) {
    const TeamColours team = token->brush.team;
    return brush_washed(&token->brush, colour_mix(team.body, team.light, 25));
}

static Colour paper_colour(const Token *token) {
    const TeamColours team = token->brush.team;
    if (token->pale) {
        return colour_mix(team.light, COLOUR_WHITE, 35);
    }
    if (token->cloaked || token->kind->tower != TOWER_NONE) {
        return colour_scale(team.dark, 70);
    }
    return token->kind->body == BODY_BUILDING ? colour_mix(team.dark, team.body, 45) : team.body;
}

static void draw_drained(Canvas *canvas, const Token *token, Box inside) {
    const Box clip =
        canvas_clip(canvas, box_edge(inside, (Point){0, -1}, share_of(inside.height, token->lost)));
    // A copy's dark glyph needs a plate that stays lighter than itself.
    draw_shape(canvas, token, inside, token->pale ? token->brush.team.body : drained(token));
    canvas_unclip(canvas, clip);
}

static void draw_gaps(Canvas *canvas, Box plate) {
    for (int32_t at = plate.width / 7; at < plate.width - RIM; at += 2 * plate.width / 7) {
        canvas_fill(canvas, (Box){plate.x + at, plate.y, plate.width / 7, plate.height}, SHADE);
        canvas_fill(canvas, (Box){plate.x, plate.y + at, plate.width, plate.width / 7}, SHADE);
    }
}

static void draw_plate(Canvas *canvas, const Token *token, Box body) {
    const Box plate = token->tight ? body : token_bounds(token->kind, body);
    const Box inside = box_inset(plate, token->tight ? PIXEL : RIM);
    if (token->edge != COLOUR_NONE) {
        draw_shape(canvas, token, box_inset(plate, -RIM), token->edge);
    } else if (!token->tight) {
        draw_shape(canvas, token, box_inset(plate, -PIXEL), SHADE);
    }
    draw_shape(canvas, token, plate, rim_colour(token));
    if (token->cloaked) {
        draw_gaps(canvas, plate);
    }
    draw_shape(canvas, token, inside, brush_washed(&token->brush, paper_colour(token)));
    draw_drained(canvas, token, inside);
}

// The font leaves its last row and column empty.
static Box centred(Box box) {
    return box_moved(box, box.width / 16, box.width / 16);
}

static uint32_t glyph_of(const Token *token) {
    return glyphs_frame(&token->art->glyph, token->brush.now);
}

// Its own colour is paled, so that a status's tint cannot be taken for it.
static Colour ink_of(const Token *token) {
    const TeamColours team = token->brush.team;
    if (token->pale) {
        return colour_scale(token->tint != COLOUR_NONE ? token->tint : team.dark, 30);
    }
    const Colour own = colour_mix(ink_colour(token->art->ink, team), COLOUR_WHITE, 65);
    const Colour ink = token->tint != COLOUR_NONE ? token->tint : own;
    return brush_washed(&token->brush, token->cloaked ? colour_mix(ink, team.body, 40) : ink);
}

static void draw_troop(Canvas *canvas, const Token *token, Box body) {
    draw_plate(canvas, token, body);
    if (token->art->picture.count > 0) {
        const int32_t size = token->art->size > 0 ? token->art->size : body.width / PIXEL;
        const Box clip = canvas_clip(canvas, body);
        picture_draw(canvas, &token->art->picture, size, body, &token->brush);
        canvas_unclip(canvas, clip);
    }
    canvas_glyph(canvas, centred(body), glyph_of(token), ink_of(token));
}

// It has only its ink to say whose it is, so a status tints its outline.
static void draw_flyer(Canvas *canvas, const Token *token, Box body) {
    const TeamColours team = token->brush.team;
    const Colour mark = token->tint != COLOUR_NONE ? token->tint : token->edge;
    const Colour ink = token->pale ? colour_mix(team.light, COLOUR_WHITE, 55)
                                   : colour_mix(team.light, team.body, token->cloaked ? 70 : 10);
    canvas_outline(canvas, centred(body), glyph_of(token),
                   mark != COLOUR_NONE ? colour_scale(mark, 36) : SHADE);
    canvas_glyph(canvas, centred(body), glyph_of(token), brush_washed(&token->brush, ink));
}

static void draw_building(Canvas *canvas, const Token *token, Box body) {
    Brush brush = token->brush;
    if (token->kind->tower != TOWER_NONE) {
        canvas_fill(canvas, body, brush_washed(&brush, paper_colour(token)));
    } else {
        draw_plate(canvas, token, body);
    }
    if (token->tint != COLOUR_NONE) {
        brush.wash = colour_fade(token->tint, 55);
    }
    if (token->art->picture.count > 0) {
        picture_draw(canvas, &token->art->picture, body.width / PIXEL, body, &brush);
    } else {
        const int32_t size = max_i32(body.width - DOTS, DOTS);
        canvas_glyph(canvas, centred(box_around(box_centre(body), size, size)), glyph_of(token),
                     ink_of(token));
    }
}

void token_draw(Canvas *canvas, const Token *token, Box body) {
    static void (*const draw[BODY_COUNT])(Canvas *, const Token *, Box) = {
        [BODY_GROUND] = draw_troop, [BODY_AIR] = draw_flyer, [BODY_BUILDING] = draw_building};
    draw[token->kind->body](canvas, token, body);
}

void token_draw_hatch(Canvas *canvas, const Token *token, Box body) {
    const Colour wood = COLOUR_RGB(0x4A3820);
    const Box inside = box_inset(body, RIM);
    draw_shape(canvas, token, body, rim_colour(token));
    draw_shape(canvas, token, inside, wood);
    draw_drained(canvas, token, inside);
    canvas_glyph(canvas, centred(body), GLYPH_PLANKS, colour_scale(wood, 60));
    canvas_glyph(canvas, centred(box_around(box_centre(body), DOTS, DOTS)),
                 glyphs_pick(&token->art->glyph, 0), token->brush.team.light);
}

void token_draw_shadow(Canvas *canvas, const Token *token, Box body) {
    const Box shadow = box_moved(body, 0, DOTS);
    canvas_fill(canvas, box_inset(shadow, PIXEL), colour_fade(COLOUR_BLACK, 55));
    canvas_glyph(canvas, shadow, glyphs_frame(&token->art->wings, token->brush.now),
                 colour_fade(COLOUR_BLACK, 70));
}

void token_draw_progress(Canvas *canvas, const Token *token, Box body, int32_t done) {
    const Box box = box_inset(token_bounds(token->kind, body), -PIXEL);
    int32_t run[4];
    for (int32_t i = 0; i < 4; i++) {
        run[i] = share_of(box.width, clamp_i32(done * 4 - i * FULL, 0, FULL));
    }
    const Point far = {box.x + box.width, box.y + box.height};
    canvas_fill(canvas, (Box){box.x, box.y, run[0], PIXEL}, COLOUR_WHITE);
    canvas_fill(canvas, (Box){far.x - PIXEL, box.y, PIXEL, run[1]}, COLOUR_WHITE);
    canvas_fill(canvas, (Box){far.x - run[2], far.y - PIXEL, run[2], PIXEL}, COLOUR_WHITE);
    canvas_fill(canvas, (Box){box.x, far.y - run[3], PIXEL, run[3]}, COLOUR_WHITE);
}

Box token_bar_box(const UnitKind *kind, Box body) {
    const Box unit = box_inset(token_bounds(kind, body), kind->body == BODY_AIR ? -PIXEL : 0);
    return (Box){unit.x, unit.y - BAR_HEIGHT, unit.width, BAR_HEIGHT};
}

void token_draw_bar(Canvas *canvas, Box bar, int32_t left, int32_t trailing) {
    const Box track = box_inset(bar, PIXEL);
    const Point start = {-1, 0};
    const Colour low = left < FULL / 3 ? COLOUR_RGB(0xFF8A2B) : COLOUR_RGB(0xFFE14D);
    canvas_fill(canvas, bar, SHADE);
    canvas_fill(canvas, track, COLOUR_RGB(0x3C414E));
    canvas_fill(canvas, box_edge(track, start, share_of(track.width, trailing)),
                COLOUR_RGB(0x8A2030));
    canvas_fill(canvas, box_edge(track, start, max_i32(share_of(track.width, left), PIXEL)),
                left < 2 * FULL / 3 ? low : THEME_GOOD);
}
