// Everything around the arena: names, crowns, the clock, the ping and the buttons.
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "base/utf8.h"
#include "sim/readout.h"
#include "stage.h"

enum {
    CROWN_STEP = 20 * PIXEL,
    CROWN_MS = 1500,
    SLOW_PING_MS = 150,
};

const char *stage_name(const Stage *stage, Side side) {
    const char *name = stage->scene->players[side].name;
    if (name != NULL && name[0] != '\0') {
        return name;
    }
    return side == SIDE_BLUE ? "Blue" : "Red";
}

void view_refusal_text(const Mode *mode, Refusal refusal, char text[ABOUT_SIZE]) {
    if (refusal == REFUSAL_ELIXIR) {
        (void)snprintf(text, ABOUT_SIZE, "not enough %s", mode->resource);
    } else {
        (void)snprintf(text, ABOUT_SIZE, "%s", refusal_text(refusal));
    }
}

int32_t elixir_multiple(const Rules *rules, const Mode *mode, int32_t phase) {
    int32_t slowest = mode->elixir_phases[0].period_ms;
    for (int32_t i = 0; i < rules->mode_count; i++) {
        if (strcmp(rules->modes[i].set, mode->set) == 0) {
            slowest = max_i32(slowest, rules->modes[i].elixir_phases[0].period_ms);
        }
    }
    return divide_rounded(slowest, mode->elixir_phases[phase].period_ms);
}

void view_draw_crown(Canvas *canvas, Point at, Colour colour) {
    canvas_fill(canvas, (Box){at.x, at.y + 11 * PIXEL, 15 * PIXEL, 7 * PIXEL}, colour);
    for (int32_t i = 0; i < 3; i++) {
        const int32_t height = (i == 1 ? 6 : 4) * PIXEL;
        canvas_fill(canvas,
                    (Box){at.x + i * 6 * PIXEL, at.y + 11 * PIXEL - height, 3 * PIXEL, height},
                    colour);
    }
}

static void draw_crowns(const Stage *stage, Side side, Point at, Align align) {
    const int32_t won = stage->state->armies[side].crowns;
    const int32_t fresh = FULL - stage_age(stage, stage->view->sides[side].crowned_at, CROWN_MS);
    at.x -= stage->mode->king_crowns * CROWN_STEP * (int32_t)align / 2;
    for (int32_t i = 0; i < stage->mode->king_crowns; i++) {
        const Colour gold = colour_mix(THEME_GOLD, COLOUR_WHITE, i == won - 1 ? fresh / 10 : 0);
        view_draw_crown(stage->canvas, (Point){at.x + i * CROWN_STEP, at.y},
                        i < won ? gold : THEME_RAISED);
    }
}

static void draw_time(const Stage *stage, Box box) {
    const int32_t left = whole_seconds(ticks_left(stage->state, stage->mode));
    const int32_t shown =
        stage->scene->clock_counts_up ? stage->state->clock / TICKS_PER_SECOND : left;
    const Colour usual = left <= 30 ? THEME_WARNING : THEME_TEXT;
    const ClockText clock = clock_text(shown);
    const int32_t height =
        utf8_length(clock.text) * box.height / 2 <= box.width ? box.height : DOTS;
    canvas_text_at(stage->canvas, (Point){box_centre(box).x, box_centre(box).y - height / 2},
                   ALIGN_CENTRE, height, stage->state->phase == PHASE_OVERTIME ? THEME_BAD : usual,
                   clock.text);
}

static void draw_rate(const Stage *stage, Box box) {
    const int32_t multiple = elixir_multiple(stage->rules, stage->mode,
                                             mode_elixir_phase(stage->mode, stage->state->clock));
    char text[16];
    (void)snprintf(text, sizeof text, "x%d", (int)multiple);
    if (multiple > 1) {
        canvas_label(stage->canvas, box, ALIGN_LEFT, THEME_ELIXIR, text);
    }
}

static void draw_ping(const Stage *stage, Box box) {
    const int32_t ping = stage->scene->ping_ms;
    char text[24];
    (void)snprintf(text, sizeof text, "%d ms", (int)min_i32(ping, 999));
    if (stage->scene->stalled) {
        canvas_label(stage->canvas, box, ALIGN_RIGHT, THEME_BAD, "stall");
    } else if (ping != NONE) {
        canvas_label(stage->canvas, box, ALIGN_RIGHT,
                     ping > SLOW_PING_MS ? THEME_WARNING : THEME_MUTED, text);
    }
}

// The name at the outer end of `box`, and the crowns at the inner one.
static void draw_player(const Stage *stage, Side side, Box box, Align outer) {
    const int32_t crowns = stage->mode->king_crowns * CROWN_STEP + 2 * PIXEL;
    const bool left = outer == ALIGN_LEFT;
    canvas_label(stage->canvas, (Box){box.x + (left ? 0 : crowns), box.y, box.width - crowns, DOTS},
                 outer, stage_team(stage, side).light, stage_name(stage, side));
    draw_crowns(stage, side, (Point){box.x + (left ? box.width : 0), box.y},
                left ? ALIGN_RIGHT : ALIGN_LEFT);
}

// The player is on the left, as in the lobby, the result and the replays.
static void draw_top_line(const Stage *stage) {
    draw_player(stage, stage->layout.near, box_text(1, 0, 17, 1), ALIGN_LEFT);
    draw_player(stage, side_other(stage->layout.near), box_text(38, 0, 17, 1), ALIGN_RIGHT);
    draw_ping(stage, box_text(18, 0, 6, 1));
    draw_time(stage, box_text(25, 0, 6, 1));
    draw_rate(stage, box_text(31, 0, 4, 1));
}

static void draw_hotseat_corner(const Stage *stage, Side side) {
    const Box corner = stage->layout.corner[side];
    const Box box = {corner.x, corner.y, corner.width, DOTS};
    const char *name = stage_name(stage, side);
    const int32_t height = utf8_length(name) * TEXT_DOTS <= box.width ? DOTS : 2 * DOTS / 3;
    canvas_text_at(stage->canvas, (Point){box_centre(box).x, box.y + (DOTS - height) / 2},
                   ALIGN_CENTRE, height, stage_team(stage, side).light, name);
    draw_time(stage, (Box){box.x, box.y + 5 * DOTS / 6, box.width, 3 * DOTS / 2});
    draw_crowns(stage, side, (Point){box_centre(box).x + 2 * PIXEL, box.y + 13 * DOTS / 6},
                ALIGN_CENTRE);
}

// Two hands in one column are told apart by a stripe of each one's colour.
static void draw_hand_stripe(const Stage *stage, Side side) {
    const Box first = stage->layout.slots[side][0];
    const Box last = stage->layout.slots[side][stage->mode->hand_size - 1];
    if (last.y > first.y) {
        canvas_fill(stage->canvas,
                    (Box){first.x - 4 * PIXEL, first.y, 3 * PIXEL, last.y + last.height - first.y},
                    stage_team(stage, side).body);
    }
}

static void draw_replay_line(const Stage *stage, Side side) {
    const int32_t row = side == stage->layout.near ? 33 : 0;
    draw_player(stage, side, box_text(1, row, 19, 1), ALIGN_LEFT);
    if (row == 0) {
        draw_time(stage, box_text(22, row, 6, 1));
        draw_rate(stage, box_text(28, row, 4, 1));
    }
}

static void draw_seen_by_spectator(const Stage *stage, Side side) {
    const int32_t top = 32 * DOTS + 6 * PIXEL + (side == stage->layout.near ? 11 * DOTS / 4 : 0);
    canvas_fill(stage->canvas, (Box){DOTS / 3, top, 4 * PIXEL, 5 * DOTS / 2},
                stage_team(stage, side).body);
    hand_draw_seen(stage, side, (Box){3 * DOTS / 4, top, 27 * DOTS, 5 * DOTS / 2 - PIXEL});
}

static void draw_button(const Stage *stage, Box box, uint32_t glyph, bool lit) {
    if (!box_is_empty(box)) {
        draw_rounded(stage->canvas, box, 2 * PIXEL, lit ? THEME_BORDER : THEME_RAISED);
        canvas_glyph(stage->canvas, box_around(box_centre(box), GLYPH_MEDIUM, GLYPH_MEDIUM), glyph,
                     lit ? THEME_GOLD : THEME_TEXT);
    }
}

static void draw_notice(const Stage *stage, Side side) {
    const char *notice = stage->scene->players[side].notice;
    const Box field = stage->layout.field;
    const bool below = side == stage->layout.near;
    if (notice != NULL && notice[0] != '\0') {
        const Point at = {box_centre(field).x,
                          below ? field.y + field.height - 2 * DOTS / 3 : field.y + 2 * DOTS / 3};
        draw_tag(stage->canvas, at, field, THEME_WARNING, notice);
    }
}

static void draw_panels(const Stage *stage) {
    const Layout *layout = &stage->layout;
    const Side far = side_other(layout->near);
    if (layout->kind == LAYOUT_REPLAY) {
        draw_replay_line(stage, far);
        draw_replay_line(stage, layout->near);
    } else if (layout->kind == LAYOUT_HOTSEAT) {
        draw_hotseat_corner(stage, far);
        draw_hotseat_corner(stage, layout->near);
        draw_hand_stripe(stage, far);
        draw_hand_stripe(stage, layout->near);
        draw_rate(stage, box_text(53, 0, 3, 1));
    } else {
        draw_top_line(stage);
    }
    if (layout->kind == LAYOUT_SOLO && stage->mode->deck_size > stage->mode->hand_size) {
        canvas_text_at(stage->canvas, (Point){DOTS / 2, 31 * DOTS + 2 * PIXEL}, ALIGN_LEFT, DOTS,
                       stage_team(stage, far).light, "seen");
        hand_draw_seen(stage, far, (Box){3 * DOTS, 31 * DOTS + PIXEL, 18 * DOTS, DOTS + 4 * PIXEL});
    } else if (layout->kind == LAYOUT_NO_HANDS) {
        canvas_text(stage->canvas, 1, 31, THEME_MUTED, "Cards played so far");
        draw_seen_by_spectator(stage, far);
        draw_seen_by_spectator(stage, layout->near);
    }
}

void hud_draw(const Stage *stage) {
    draw_panels(stage);
    draw_button(stage, stage->layout.menu_button, 0x2261, false);
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        hand_draw(stage, side);
        draw_button(stage, stage->layout.emote_button[side], 0x263B,
                    stage->scene->players[side].emote_menu);
    }
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        draw_notice(stage, side);
        emotes_draw_menu(stage, side);
    }
}
