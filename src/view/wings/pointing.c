// What a pointer or a cursor is on within the grid, and the marks that say so.
#include "base/utf8.h"
#include "internal.h"

enum {
    REACH = DOTS / 2, // beyond a unit's footprint, since it moves
    ARM = DOTS / 4,
    TAG_HEIGHT = DOTS,
    TAG_RINGS = 12,
};

static Box unit_box(const Stage *stage, Side side, const Unit *unit) {
    const Point now = stage_own_point(stage, side, unit->position);
    const int32_t size = stage->rules->units[unit->kind].size * stage->layout.cell;
    return box_around(now, size, size);
}

// A troop that stands before a building is the harder to hit, so it comes first.
static Subject unit_at(const Stage *stage, Point point) {
    Subject best = subject_none();
    int32_t best_distance = INT32_MAX;
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        const Army *army = &stage->state->armies[side];
        for (int32_t i = 0; i < army->unit_count; i++) {
            const Unit *unit = &army->units[i];
            const bool building = stage->rules->units[unit->kind].body == BODY_BUILDING;
            const Box box = box_inset(unit_box(stage, side, unit), building ? 0 : -REACH);
            if (!box_contains(box, point)) {
                continue;
            }
            const int32_t distance = point_distance(box_centre(box), point) + (building ? DOTS : 0);
            if (distance < best_distance) {
                best = (Subject){side, unit, .card = NONE};
                best_distance = distance;
            }
        }
    }
    return best;
}

static Subject card_in_slot(const Stage *stage, int32_t seat, int32_t slot) {
    const Seat *held = &stage->state->seats[seat];
    return (Subject){seat_side(seat), .card = held->deck[held->order[slot]],
                     .box = stage->layout.slots[seat][slot]};
}

Subject grid_subject_at(const Stage *stage, Point point) {
    int32_t seat = 0;
    int32_t slot = NONE;
    if (layout_slot_at(&stage->layout, point, &seat, &slot)) {
        return card_in_slot(stage, seat, slot);
    }
    return box_contains(stage->layout.field, point) ? unit_at(stage, point) : subject_none();
}

Subject cursor_subject(const Stage *stage) {
    const int32_t near = stage->layout.leads[stage->layout.near];
    const int32_t far = stage->layout.leads[side_other(stage->layout.near)];
    const int32_t order[] = {near, far, seat_mate(near), seat_mate(far)};
    Subject held = subject_none();
    for (int32_t i = 0; i < COUNT_OF(order); i++) {
        const ScenePlayer *player = &stage->scene->players[order[i]];
        const Box cursor = stage_cell_box(stage, player->aim.cell);
        const Subject under =
            player->aim.cursor ? unit_at(stage, box_centre(cursor)) : subject_none();
        if (under.unit != NULL) {
            return under;
        }
        if (subject_is_none(held) && player->selected != NONE && !player->aim.watched) {
            held = card_in_slot(stage, order[i], player->selected);
        }
    }
    return held;
}

void subject_draw_brackets(const Stage *stage, Subject subject) {
    const Army *army = &stage->state->armies[subject.side];
    const Box clip = canvas_clip(stage->canvas, stage->layout.field);
    for (int32_t i = 0; subject.unit != NULL && i < army->unit_count; i++) {
        const Unit *unit = &army->units[i];
        if (unit == subject.unit ||
            (subject.group && units_share_a_row(stage->rules, unit, subject.unit))) {
            draw_brackets(stage->canvas, box_inset(unit_box(stage, subject.side, unit), -DOTS / 6),
                          ARM, 2 * LINE_DOTS, THEME_GOLD);
        }
    }
    canvas_unclip(stage->canvas, clip);
}

// Bars, lunges and a crowd's shuffling take a little more than the footprint.
static bool hides_a_unit(const Stage *stage, Box tag) {
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        const Army *army = &stage->state->armies[side];
        for (int32_t i = 0; i < army->unit_count; i++) {
            const Box box = box_inset(unit_box(stage, side, &army->units[i]), -DOTS / 3);
            if (!box_is_empty(box_overlap(box, tag))) {
                return true;
            }
        }
    }
    return false;
}

// The nearest clear place on the field above, below or beside `anchor`; or else just off the field.
static Box place_tag(const Stage *stage, Box anchor, int32_t width) {
    const Box field = stage->layout.field;
    const Point centre = box_centre(anchor);
    for (int32_t ring = 1; ring <= TAG_RINGS; ring++) {
        const int32_t down = (anchor.height + TAG_HEIGHT + ring * DOTS) / 2;
        const int32_t across = (anchor.width + width + ring * DOTS) / 2;
        const Point steps[] = {{0, -down}, {0, down}, {across, 0}, {-across, 0}};
        for (int32_t i = 0; i < COUNT_OF(steps); i++) {
            const Box tag = box_kept_inside(
                box_around(point_moved(centre, steps[i]), width, TAG_HEIGHT), field);
            if (!hides_a_unit(stage, tag)) {
                return tag;
            }
        }
    }
    return (Box){field.x, field.y - TAG_HEIGHT, width, TAG_HEIGHT};
}

static Message tag_words(const Stage *stage, Subject subject) {
    if (subject.unit == NULL) {
        return message_of("%s", stage->rules->cards[subject.card].name);
    }
    const char *state = unit_condition(stage, subject.unit).word;
    return message_of("%s %d%s%s", unit_title(stage->rules, subject.unit).text,
                      (int)subject.unit->health, state[0] != '\0' ? ", " : "", state);
}

void subject_draw_tag(const Stage *stage, Subject subject) {
    const Message words = tag_words(stage, subject);
    const int32_t width =
        min_i32((utf8_length(words.text) + 1) * TEXT_DOTS, stage->layout.field.width);
    const Box anchor =
        subject.unit != NULL ? unit_box(stage, subject.side, subject.unit) : subject.box;
    const Box tag = place_tag(stage, anchor, width);
    canvas_fill(stage->canvas, tag, colour_fade(THEME_BACKGROUND, 85));
    const Colour colour = subject.unit != NULL ? stage_seat_colour(stage, subject.unit->seat)
                                               : stage_team(stage, subject.side).light;
    canvas_label(stage->canvas, tag, ALIGN_CENTRE, colour, words.text);
}
