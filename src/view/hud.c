// Everything around the arena: names, crowns, the clock, the ping and the buttons.
#include <stdio.h>

#include "base/text.h"
#include "base/utf8.h"
#include "sim/readout.h"
#include "stage.h"

enum {
    CROWN_STEP = 20 * PIXEL,
    CROWN_MS = 1500,
    SLOW_PING_MS = 150,
};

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
    const int32_t fresh = FULL - stage_age(stage, stage->view->crowned_at[side], CROWN_MS);
    const int32_t goal = stage->mode->sides[side].goal;
    const int32_t count = min_i32(goal > 0 ? goal : MAX_TOWERS, stage->mode->king_crowns);
    at.x -= count * CROWN_STEP * (int32_t)align / 2;
    for (int32_t i = 0; i < count; i++) {
        const Colour gold = colour_mix(THEME_GOLD, COLOUR_WHITE, i == won - 1 ? fresh / 10 : 0);
        view_draw_crown(stage->canvas, (Point){at.x + i * CROWN_STEP, at.y},
                        i < won ? gold : THEME_RAISED);
    }
}

static void draw_time(const Stage *stage, Box box) {
    const Ticks left = ticks_left(stage->state, stage->mode);
    const Colour usual = whole_seconds(left) <= 30 ? THEME_WARNING : THEME_TEXT;
    const ClockText clock = stage_clock(stage, stage->state->clock, left);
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
    const Box name = {box.x + (left ? 0 : crowns), box.y, box.width - crowns, DOTS};
    if (layout_has_teams(&stage->layout)) {
        teams_draw_names(stage, side, name, outer);
    } else {
        const PlayerLabel label = stage_side_name(stage, side);
        canvas_label_sized(stage->canvas, name, outer,
                           text_height_to_fit(utf8_length(label.text), name.width),
                           stage_team(stage, side).light, label.text);
    }
    draw_crowns(stage, side, (Point){box.x + (left ? box.width : 0), box.y},
                left ? ALIGN_RIGHT : ALIGN_LEFT);
}

// The player is on the left, as in the lobby, the result and the replays.
static void draw_top_line(const Stage *stage) {
    // Four names take whatever room the ping leaves.
    const bool pinged = stage->scene->ping_ms != NONE || stage->scene->stalled;
    const bool teams = layout_has_teams(&stage->layout);
    const int32_t far = teams ? 21 : 17;
    draw_player(stage, stage->layout.near, box_text(1, 0, teams && !pinged ? 21 : 17, 1),
                ALIGN_LEFT);
    draw_player(stage, side_other(stage->layout.near), box_text(55 - far, 0, far, 1), ALIGN_RIGHT);
    draw_ping(stage, box_text(18, 0, 6, 1));
    draw_time(stage, box_text(25, 0, 6, 1));
    draw_rate(stage, box_moved(box_text(31, 0, 3, 1), TEXT_DOTS / 2, 0));
}

static void draw_hotseat_corner(const Stage *stage, Side side) {
    const Box corner = stage->layout.corner[side];
    const Box box = {corner.x, corner.y, corner.width, DOTS};
    const PlayerLabel name = stage_seat_name(stage, stage->layout.leads[side]);
    const int32_t height = text_height_to_fit(utf8_length(name.text), box.width);
    canvas_label_sized(stage->canvas, box, ALIGN_CENTRE, height, stage_team(stage, side).light,
                       name.text);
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
    const bool teams = layout_has_teams(&stage->layout);
    if (teams) {
        draw_crowns(stage, side, (Point){12 * DOTS, row * DOTS}, ALIGN_CENTRE);
        // Two hands share the row, and each starts with a bar in its player's colour.
        for (int32_t seat = (int32_t)side; seat < MAX_SEATS; seat += SIDE_COUNT) {
            const Box first = stage->layout.slots[seat][0];
            canvas_fill(stage->canvas, (Box){first.x - 6 * PIXEL, first.y, 4 * PIXEL, first.height},
                        stage_seat_colour(stage, seat));
        }
    } else {
        draw_player(stage, side, box_text(1, row, 19, 1), ALIGN_LEFT);
    }
    if (row == 0) {
        draw_time(stage, box_text(teams ? 26 : 22, row, 6, 1));
        draw_rate(stage, box_text(teams ? 32 : 28, row, 4, 1));
    }
}

// A row for the side. Team-mates share it, and a bar in each one's colour stands for the name.
static void draw_seen_by_spectator(const Stage *stage, Side side) {
    const int32_t height = 4 * DOTS / 3 - PIXEL;
    const int32_t top = 31 * DOTS + 4 * PIXEL + (side == stage->layout.near ? 17 * DOTS / 12 : 0);
    if (!layout_has_teams(&stage->layout)) {
        teams_draw_name(stage, (int32_t)side,
                        (Box){TEXT_DOTS, top, 4 * DOTS, 2 * DOTS / 3 + PIXEL});
        canvas_text_at(stage->canvas, (Point){TEXT_DOTS, top + 2 * DOTS / 3 + PIXEL}, ALIGN_LEFT,
                       TINY_TEXT, THEME_MUTED, "has played");
        hand_draw_seen(stage, (int32_t)side, (Box){5 * DOTS, top, 23 * DOTS, height});
        return;
    }
    for (int32_t seat = (int32_t)side; seat < MAX_SEATS; seat += SIDE_COUNT) {
        const int32_t left = seat / SIDE_COUNT * CANVAS_WIDTH / 2 + 4 * PIXEL;
        canvas_fill(stage->canvas, (Box){left, top, 4 * PIXEL, height},
                    stage_seat_colour(stage, seat));
        hand_draw_seen(stage, seat, (Box){left + 7 * PIXEL, top, 27 * DOTS / 2, height});
    }
}

// With two opponents, a line in each one's colour says whose cards are whose.
static void draw_seen_by_player(const Stage *stage) {
    if (stage->scene->no_decks) {
        return;
    }
    const Side far = side_other(stage->layout.near);
    canvas_text_at(stage->canvas, (Point){DOTS / 2, 31 * DOTS + 2 * PIXEL}, ALIGN_LEFT, DOTS,
                   stage_team(stage, far).light, "seen");
    if (!layout_has_teams(&stage->layout)) {
        hand_draw_seen(stage, (int32_t)far,
                       (Box){3 * DOTS, 31 * DOTS + PIXEL, 18 * DOTS, DOTS + 4 * PIXEL});
        return;
    }
    for (int32_t seat = (int32_t)far; seat < MAX_SEATS; seat += SIDE_COUNT) {
        const Box strip = {3 * DOTS + seat / SIDE_COUNT * 19 * DOTS / 2, 31 * DOTS + 3 * PIXEL,
                           9 * DOTS, DOTS - PIXEL};
        hand_draw_seen(stage, seat, strip);
        canvas_fill(stage->canvas, (Box){strip.x, strip.y - PIXEL, strip.width - 3 * PIXEL, PIXEL},
                    stage_seat_colour(stage, seat));
    }
}

static void draw_button(const Stage *stage, Box box, uint32_t glyph, bool lit) {
    if (!box_is_empty(box)) {
        draw_rounded(stage->canvas, box, 2 * PIXEL, lit ? THEME_BORDER : THEME_RAISED);
        canvas_glyph(stage->canvas, box_around(box_centre(box), GLYPH_MEDIUM, GLYPH_MEDIUM), glyph,
                     lit ? THEME_GOLD : THEME_TEXT);
    }
}

// It bears the mark's own cross-hairs.
static void draw_mark_button(const Stage *stage, int32_t seat) {
    const Box box = stage->layout.mark_button[seat];
    if (box_is_empty(box)) {
        return;
    }
    const bool lit = stage->scene->players[seat].marking;
    const Colour ink = lit ? THEME_GOLD : THEME_TEXT;
    const Point at = box_centre(box);
    draw_rounded(stage->canvas, box, 2 * PIXEL, lit ? THEME_BORDER : THEME_RAISED);
    canvas_frame(stage->canvas, box_around(at, 12 * PIXEL, 12 * PIXEL), 2 * PIXEL, ink);
    for (int32_t i = 0; i < COUNT_OF(box_sides); i++) {
        const Point way = box_sides[i];
        canvas_fill(stage->canvas,
                    box_around((Point){at.x + way.x * 6 * PIXEL, at.y + way.y * 6 * PIXEL},
                               (way.x != 0 ? 6 : 2) * PIXEL, (way.y != 0 ? 6 : 2) * PIXEL),
                    ink);
    }
}

static void draw_notice(const Stage *stage, int32_t seat) {
    const char *notice = stage->scene->players[seat].notice;
    const Box field = stage->layout.field;
    const bool below = layout_is_near(&stage->layout, seat);
    if (notice != NULL && notice[0] != '\0') {
        const Box over = stage->layout.paired ? stage->layout.elixir[seat] : field;
        // The outermost row has the near king's health, and with four seats a vote.
        const bool keeps_row = below || layout_has_teams(&stage->layout);
        const int32_t inwards = 2 * DOTS / 3 + (keeps_row ? DOTS + DOTS / 4 : 0);
        const Point at = {box_centre(over).x,
                          below ? field.y + field.height - inwards : field.y + inwards};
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
        draw_seen_by_player(stage);
    } else if (layout->kind == LAYOUT_NO_HANDS) {
        draw_seen_by_spectator(stage, far);
        draw_seen_by_spectator(stage, layout->near);
    }
}

void hud_draw(const Stage *stage) {
    draw_panels(stage);
    draw_button(stage, stage->layout.menu_button, 0x2261, false);
    for (int32_t seat = 0; seat < stage->state->seat_count; seat++) {
        hand_draw(stage, seat);
        draw_mark_button(stage, seat);
        draw_button(stage, stage->layout.emote_button[seat], 0x263B,
                    stage->scene->players[seat].emote_menu);
    }
    for (int32_t seat = 0; seat < stage->state->seat_count; seat++) {
        draw_notice(stage, seat);
        emotes_draw_menu(stage, seat);
    }
}
