// Headlines across the arena, and the countdowns.
#include <stdio.h>

#include "base/text.h"
#include "base/utf8.h"
#include "stage.h"

enum {
    BANNER_MS = 2000,
    START_MS = 1000,
    LAST_SECONDS = 10,
};

// `open` is how far it has unfolded, out of FULL.
static void draw_banner(Canvas *canvas, Box field, Colour colour, const char *title,
                        const char *detail, int32_t open) {
    const int32_t fits = (field.width - DOTS) / max_i32(utf8_length(title), 1);
    const int32_t size = clamp_i32(fits / GLYPH_SMALL * GLYPH_SMALL, GLYPH_SMALL, 4 * GLYPH_SMALL);
    const int32_t height = size + DOTS * 2 / 3 + (detail != NULL ? DOTS : 0);
    const Box whole = box_around(box_centre(field), field.width, height);
    const Box band = box_around(box_centre(field), field.width, share_of(height, open));
    const Box clip = canvas_clip(canvas, band);
    const Point top = {box_centre(field).x, whole.y + DOTS / 3 + PIXEL};
    canvas_fill(canvas, band, colour_fade(THEME_BACKGROUND, 88));
    canvas_fill(canvas, box_edge(band, (Point){0, -1}, 2 * PIXEL), colour);
    canvas_fill(canvas, box_edge(band, (Point){0, 1}, 2 * PIXEL), colour);
    canvas_title(canvas, (Point){top.x, top.y + size / 8}, ALIGN_CENTRE, size,
                 colour_scale(colour, 35), title);
    canvas_title(canvas, top, ALIGN_CENTRE, size, colour, title);
    if (detail != NULL) {
        canvas_label(canvas, (Box){field.x, top.y + size + 2 * PIXEL, field.width, DOTS},
                     ALIGN_CENTRE, THEME_TEXT, detail);
    }
    canvas_unclip(canvas, clip);
}

void view_draw_banner(Canvas *canvas, Box field, Colour colour, const char *title,
                      const char *detail) {
    draw_banner(canvas, field, colour, title, detail, FULL);
}

static void write_rate(const Stage *stage, int32_t phase, char *title, size_t capacity) {
    static const char *const words[] = {"MORE", "MORE", "DOUBLE", "TRIPLE", "MORE"};
    const int32_t multiple = elixir_multiple(stage->rules, stage->mode, phase);
    (void)snprintf(title, capacity, "%s %s", words[clamp_i32(multiple, 0, 4)],
                   stage->mode->resource);
    for (char *letter = title; *letter != '\0'; letter++) {
        *letter = text_upper(*letter);
    }
}

// What the near side has to do, in a mode that the clock does not decide; or NULL.
static const char *goal_words(const Stage *stage) {
    static const char *const towers[] = {"Take one tower", "Take two towers", "Take three towers",
                                         "Take four towers"};
    const Side near = stage->layout.near;
    const int32_t goal = stage->mode->sides[near].goal;
    if (goal > 0 && goal < stage->arena->tower_count) {
        const int32_t crowns = stage->state->armies[near].crowns;
        return crowns > 0 && crowns + 1 == goal ? "Take one more tower"
                                                : towers[max_i32(goal - crowns, 1) - 1];
    }
    return stage->mode->crumble > 0 ? "Take the king" : NULL;
}

// A king is spared for as long as it is locked.
static const char *crumbling_towers(const Stage *stage) {
    static const char *const words[] = {"All towers", "All towers but the guarded king",
                                        "All towers but the kings"};
    return words[army_king_is_locked(&stage->state->armies[SIDE_BLUE], stage->arena) +
                 army_king_is_locked(&stage->state->armies[SIDE_RED], stage->arena)];
}

static void draw_announcement(const Stage *stage, Banner banner, int32_t open) {
    const int32_t shift =
        stage_point(stage, (Vec){0, banner.shift}).y - stage_point(stage, (Vec){0, 0}).y;
    const Box field = box_moved(stage->layout.field, 0, shift);
    char text[3 * TITLE_SIZE];
    const bool crumbles = stage->mode->crumble > 0;
    switch (banner.kind) {
    case BANNER_START:
        draw_banner(stage->canvas, field, THEME_GOLD, "BATTLE!", goal_words(stage), open);
        break;
    case BANNER_OVERTIME:
        (void)snprintf(text, sizeof text, "%s lose %d a second", crumbling_towers(stage),
                       (int)stage->mode->crumble);
        draw_banner(stage->canvas, field, THEME_BAD, crumbles ? "CRUMBLING" : "OVERTIME",
                    crumbles ? text : "The next tower wins", open);
        break;
    case BANNER_RATE:
        write_rate(stage, banner.value, text, sizeof text);
        draw_banner(stage->canvas, field, THEME_ELIXIR, text, NULL, open);
        break;
    case BANNER_TIME:
        (void)snprintf(text, sizeof text, "%d SECONDS", (int)banner.value);
        draw_banner(stage->canvas, field, THEME_WARNING, text,
                    crumbles && stage->state->phase == PHASE_REGULAR ? "until the towers crumble"
                                                                     : NULL,
                    open);
        break;
    case BANNER_CROWN: {
        const Side side = (Side)banner.value;
        (void)snprintf(text, sizeof text, "♦ CROWN %d-%d ♦", (int)stage->state->armies[side].crowns,
                       (int)stage->state->armies[side_other(side)].crowns);
        draw_banner(stage->canvas, field, stage_team(stage, side).light, text,
                    stage_side_name(stage, side).text, open);
        break;
    }
    case BANNER_NONE:
        break;
    }
}

// Each second's digit shrinks into place and fades.
static void draw_count(const Stage *stage, int32_t left_ms, Colour colour) {
    const int32_t fresh = (left_ms - 1) % 1000;
    const int32_t size = 4 * DOTS + max_i32(fresh - 850, 0) / 30 * GLYPH_SMALL;
    const Point top = {box_centre(stage->layout.field).x + size / 16,
                       box_centre(stage->layout.field).y - size * 7 / 16};
    const int32_t opacity = stage->scene->options.reduce_flashing ? 90 : 75 + fresh / 20;
    char digits[12];
    (void)snprintf(digits, sizeof digits, "%d", (int)((left_ms + 999) / 1000));
    canvas_title(stage->canvas, (Point){top.x, top.y + size / 16}, ALIGN_CENTRE, size,
                 colour_fade(colour_scale(colour, 20), opacity), digits);
    canvas_title(stage->canvas, top, ALIGN_CENTRE, size, colour_fade(colour, opacity), digits);
}

void banners_draw(const Stage *stage) {
    const Banner banner = stage->view->banner;
    const int32_t life = banner.kind == BANNER_START ? START_MS : BANNER_MS;
    const int32_t age = share_of(life, stage_age(stage, banner.born, life));
    const Ticks left = ticks_left(stage->state, stage->mode);
    const bool running =
        stage->state->phase == PHASE_REGULAR || stage->state->phase == PHASE_OVERTIME;
    const bool late = stage->state->phase == PHASE_OVERTIME;
    const char *aim = late && stage->mode->crumble == 0 ? "Next tower wins" : goal_words(stage);
    const Box bounds = box_inset(stage->layout.field, DOTS / 6);
    const Point corner = {bounds.x + bounds.width, bounds.y + DOTS / 2};
    if (running && aim != NULL) {
        draw_tag(stage->canvas, corner, bounds, late ? THEME_BAD : THEME_GOLD, aim);
    }
    if (late && stage->mode->crumble > 0) {
        draw_tag(stage->canvas, point_moved(corner, (Point){0, DOTS}), bounds, THEME_BAD,
                 "Towers crumbling");
    }
    if (stage->scene->countdown_ms > 0) {
        draw_count(stage, stage->scene->countdown_ms, THEME_GOLD);
    } else if (running && banner.kind != BANNER_NONE && age < life) {
        draw_announcement(stage, banner, min_i32(min_i32(age, life - age) * 7, FULL));
    } else if (running && left > 0 && left <= LAST_SECONDS * TICKS_PER_SECOND) {
        draw_count(stage, left * 1000 / TICKS_PER_SECOND, colour_fade(THEME_TEXT, 42));
    }
}
