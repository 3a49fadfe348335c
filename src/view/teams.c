// What tells team-mates apart, and what they tell each other.
#include <stdio.h>
#include <string.h>

#include "base/message.h"
#include "base/utf8.h"
#include "stage.h"

enum {
    MARK_MS = 3000,
    RIPPLE_MS = 750,
    PENNANT_ROWS = 4,
    SHORT_NAME_SIZE = 24, // a longer name is cut
    NAME_GAP = 3,         // letters, for " & "
};

static void draw_small_tag(const Stage *stage, Point at, Colour colour, const char *text) {
    const Box field = stage->layout.field;
    const int32_t width = min_i32((utf8_length(text) + 1) * SMALL_TEXT / 2, field.width);
    const Box box = box_kept_inside(box_around(at, width, SMALL_TEXT + 2 * PIXEL), field);
    canvas_fill(stage->canvas, box, colour_fade(THEME_BACKGROUND, 75));
    canvas_label_sized(stage->canvas, box, ALIGN_CENTRE, SMALL_TEXT, colour, text);
}

void teams_draw_name_tag(const Stage *stage, int32_t seat, const char *doing, Point at) {
    if (layout_has_teams(&stage->layout)) {
        char text[2 * PLAYER_LABEL_SIZE];
        (void)snprintf(text, sizeof text, "%s%s", stage_seat_name(stage, seat).text, doing);
        draw_small_tag(stage, at, stage_seat_colour(stage, seat), text);
    }
}

void teams_draw_pennant(const Stage *stage, int32_t seat, Point tip) {
    for (int32_t row = 1; row <= PENNANT_ROWS && layout_has_teams(&stage->layout); row++) {
        const int32_t half = (2 * row - 1) * PIXEL;
        canvas_fill(stage->canvas,
                    (Box){tip.x - half, tip.y - 2 * row * PIXEL, 2 * half, 2 * PIXEL},
                    stage_seat_colour(stage, seat));
    }
}

void teams_draw_name(const Stage *stage, int32_t seat, Box box) {
    const PlayerLabel name = stage_seat_name(stage, seat);
    canvas_name(stage->canvas, box, ALIGN_LEFT,
                text_height_to_fit(utf8_length(name.text), box.width),
                stage_seat_colour(stage, seat), name.text);
}

int32_t teams_draw_names(const Stage *stage, Side side, Box box, Align align) {
    const int32_t lead = stage->layout.leads[side];
    const PlayerLabel first = stage_seat_name(stage, lead);
    const PlayerLabel mate = stage_seat_name(stage, seat_mate(lead));
    // Namesakes share their name: "Normal bot 1 & 2".
    const size_t both = strlen(first.text) + NAME_GAP + strlen(mate.text);
    const char *number = strrchr(mate.text, ' ');
    const bool shortened = number != NULL && strlen(stage_side_name(stage, side).text) < both &&
                           (int32_t)both * TINY_TEXT / 2 > box.width;
    const char *second = shortened ? number + 1 : mate.text;
    const int32_t lengths[] = {utf8_length(first.text), utf8_length(second)};
    const int32_t height = text_height_to_fit(lengths[0] + NAME_GAP + lengths[1], box.width);
    const int32_t letter = height / 2;
    const int32_t room = box.width / letter - NAME_GAP;
    // A long name takes what a short one leaves, and two long ones share alike.
    const int32_t head = min_i32(lengths[0], max_i32(room - lengths[1], room / 2));
    const int32_t tail = min_i32(lengths[1], room - head);
    const struct {
        const char *text;
        int32_t letters;
        Colour colour;
    } parts[] = {{first.text, head, stage_seat_colour(stage, lead)},
                 {" & ", NAME_GAP, THEME_DISABLED},
                 {second, tail, stage_seat_colour(stage, seat_mate(lead))}};
    const int32_t width = (head + NAME_GAP + tail) * letter;
    box.x += (box.width - width) * (int32_t)align / 2;
    for (int32_t i = 0; i < COUNT_OF(parts); i++) {
        box.width = parts[i].letters * letter;
        canvas_name(stage->canvas, box, ALIGN_LEFT, height, parts[i].colour, parts[i].text);
        box.x += box.width;
    }
    return width;
}

// Rings close in on the cell, which stays clear so that what stands there can be seen.
static void draw_mark(const Stage *stage, int32_t seat) {
    const SeatMemory *memory = &stage->view->seats[seat];
    if (stage_age(stage, memory->marked_at, MARK_MS) == FULL) {
        return;
    }
    const Point at = stage_point(stage, memory->mark);
    const int32_t cell = stage->layout.cell;
    const Colour colour = stage_seat_colour(stage, seat);
    if (!stage->scene->options.reduce_flashing) {
        const int32_t closed = cycle(stage->now - memory->marked_at, RIPPLE_MS);
        draw_zone(stage->canvas, (Zone){at, {0, 0}, cell + share_of(2 * cell, FULL - closed)},
                  2 * PIXEL, 2 * PIXEL, colour_fade(colour, 20 + closed / 15));
    }
    draw_zone(stage->canvas, (Zone){at, {0, 0}, cell}, 3 * PIXEL, 3 * PIXEL, colour);
    for (int32_t i = 0; i < COUNT_OF(box_sides); i++) {
        const Point way = box_sides[i];
        canvas_fill(stage->canvas,
                    box_around((Point){at.x + way.x * cell, at.y + way.y * cell},
                               way.x != 0 ? cell * 3 / 4 : 3 * PIXEL,
                               way.y != 0 ? cell * 3 / 4 : 3 * PIXEL),
                    colour);
    }
    const bool high = at.y - 3 * cell < stage->layout.field.y;
    teams_draw_name_tag(stage, seat, "", (Point){at.x, at.y + (high ? 2 : -2) * cell});
}

// The pennant over a champion is also on its owner's button.
static void draw_owner(const Stage *stage, int32_t seat) {
    const Unit *champion = seat_champion(stage->state, seat);
    const Sprite *sprite =
        champion != NULL ? sprites_find(stage, seat_side(seat), champion->id) : NULL;
    if (sprite == NULL || box_is_empty(stage->layout.ability[seat])) {
        return;
    }
    const Point tip =
        lens_to_screen(stage, (Point){box_centre(sprite->body).x, sprite->body.y - 9 * PIXEL});
    teams_draw_pennant(stage, seat, tip);
    if (stage->scene->players[seat].ability.hovered) {
        teams_draw_name_tag(stage, seat, "", (Point){tip.x, tip.y - DOTS});
    }
}

static void draw_vote(const Stage *stage, int32_t seat) {
    if (!stage->state->seats[seat].surrendered || stage->scene->players[seat].departed ||
        stage->state->phase == PHASE_OVER) {
        return;
    }
    const Box field = stage->layout.field;
    const bool near = layout_is_near(&stage->layout, seat);
    char text[PLAYER_LABEL_SIZE + 32];
    char name[SHORT_NAME_SIZE];
    utf8_copy_clean(name, sizeof name, stage_seat_name(stage, seat).text);
    (void)snprintf(text, sizeof text, "%s votes to surrender", name);
    // In the corner, since it stays for the rest of the match.
    draw_tag(stage->canvas, (Point){field.x, near ? field.y + field.height : field.y}, field,
             THEME_WARNING, text);
}

// At the right, a row for each seat of a side, since a vote may have the left.
static void draw_stand_in(const Stage *stage, int32_t seat) {
    const ScenePlayer *player = &stage->scene->players[seat];
    if ((!player->stood_in && !player->departed) || stage->state->phase == PHASE_OVER) {
        return;
    }
    const Box field = stage->layout.field;
    const int32_t inwards = DOTS / 2 + (layout_is_lead(&stage->layout, seat) ? 0 : DOTS);
    const bool near = layout_is_near(&stage->layout, seat);
    char name[SHORT_NAME_SIZE];
    utf8_copy_clean(name, sizeof name, stage_seat_name(stage, seat).text);
    draw_small_tag(
        stage, (Point){field.x + field.width, field.y + (near ? field.height - inwards : inwards)},
        THEME_WARNING,
        message_of(player->departed ? "%s left; a bot plays" : "A bot plays for %s", name).text);
}

void teams_draw_field(const Stage *stage) {
    for (int32_t seat = 0; seat < MAX_SEATS && layout_has_teams(&stage->layout); seat++) {
        draw_owner(stage, seat);
        draw_stand_in(stage, seat);
        if (layout_overhears(&stage->layout, seat_side(seat)) && !stage->scene->quiet) {
            draw_mark(stage, seat);
            draw_vote(stage, seat);
        }
    }
}
