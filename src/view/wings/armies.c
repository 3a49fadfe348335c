// The left wing: each side's units, a row for each kind, and the cards that it has shown.
#include "internal.h"
#include "view/card_face.h"

enum {
    ROOMY_ROW = 5 * DOTS / 4,
    SMALL_ROW = SMALL_TEXT + 2 * LINE_DOTS,
    STATE_COLUMNS = 9,
    NARROWEST_SEGMENT = DOTS / 4,
    SEEN_ROWS = MAX_DECK / 2,
    PAD = DOTS / 8,
};

// Where one side's rows and cards lie.
typedef struct {
    Side side;
    Box heading, rows, seen;
    int32_t pitch, columns;
    int32_t count, shown;
    Group groups[MAX_UNITS];
} List;

bool units_share_a_row(const Rules *rules, const Unit *a, const Unit *b) {
    return a->kind == b->kind && a->seat == b->seat &&
           unit_own_card(rules, a) == unit_own_card(rules, b);
}

static void join(const Stage *stage, Group *group, const Unit *unit) {
    group->first = group->count++ == 0 ? unit : group->first;
    group->health += max_i32(unit->health, 0);
    group->full_health += unit_full_health(unit, &stage->rules->units[unit->kind]);
}

// The group's member after `unit`, or NULL.
static const Unit *next_member(const Stage *stage, Side side, const Unit *unit) {
    const Army *army = &stage->state->armies[side];
    for (const Unit *next = unit + 1; next < army->units + army->unit_count; next++) {
        if (units_share_a_row(stage->rules, unit, next)) {
            return next;
        }
    }
    return NULL;
}

Group group_of(const Stage *stage, Side side, const Unit *unit) {
    Group group = {0};
    for (; unit != NULL; unit = next_member(stage, side, unit)) {
        join(stage, &group, unit);
    }
    return group;
}

static void gather_groups(const Stage *stage, List *list) {
    const Army *army = &stage->state->armies[list->side];
    list->count = 0;
    for (int32_t i = 0; i < army->unit_count; i++) {
        const Unit *unit = &army->units[i];
        if (stage->rules->units[unit->kind].tower != TOWER_NONE) {
            continue;
        }
        int32_t row = 0;
        while (row < list->count &&
               !units_share_a_row(stage->rules, list->groups[row].first, unit)) {
            row++;
        }
        if (row == list->count) {
            list->groups[list->count++] = (Group){0};
        }
        join(stage, &list->groups[row], unit);
    }
}

// A player knows their own deck, and where both hold the same hand for good there is none to learn.
static bool lists_cards(const Stage *stage, Side side) {
    return !stage->scene->no_decks && stage->mode->deck_size > stage->mode->hand_size &&
           (side != stage->layout.near || stage->layout.kind != LAYOUT_SOLO);
}

// The rows close up, then shrink, then stand in two columns. Past that the last says how many more.
static void lay_out(const Stage *stage, Box box, Side side, List *list) {
    const int32_t half = box.height / 2 / DOTS * DOTS + DOTS / 2;
    box.y += side == stage->layout.near ? half : 0;
    box.height = half - DOTS / 2;
    list->side = side;
    list->heading = box_take_top(&box, HEADING_DOTS);
    const int32_t cards =
        layout_has_teams(&stage->layout) ? (1 + MAX_DECK) * SMALL_TEXT : SEEN_ROWS * DOTS;
    const int32_t seen = lists_cards(stage, side) ? HEADING_DOTS + cards : 0;
    list->rows = box_take_top(&box, box.height - seen);
    list->seen = box;
    gather_groups(stage, list);
    const int32_t room = list->rows.height;
    list->pitch = list->count * (DOTS + PAD) <= room ? DOTS + PAD : SMALL_ROW;
    list->pitch = list->count * ROOMY_ROW <= room ? ROOMY_ROW : list->pitch;
    list->columns = list->count * list->pitch <= room ? 1 : 2;
    const int32_t places = room / list->pitch * list->columns;
    list->shown = list->count > places && places > 0 ? places - 1 : list->count;
}

static Box row_box(const List *list, int32_t index) {
    const int32_t per_column = list->rows.height / list->pitch;
    const int32_t step = (list->rows.width + 2 * PAD) / list->columns / LINE_DOTS * LINE_DOTS;
    return (Box){list->rows.x + index / per_column * step,
                 list->rows.y + index % per_column * list->pitch, step - 2 * PAD,
                 list->pitch == SMALL_ROW ? SMALL_TEXT : DOTS};
}

// One deck runs across two columns. Of two decks each has a column, under its player's name.
static Box seen_box(const Stage *stage, const List *list, int32_t seat, int32_t index) {
    const int32_t step = (list->seen.width + TEXT_DOTS) / 2 / PAD * PAD;
    const int32_t top = list->seen.y + HEADING_DOTS;
    if (layout_has_teams(&stage->layout)) {
        return (Box){list->seen.x + (layout_is_lead(&stage->layout, seat) ? 0 : step),
                     top + (index + 1) * SMALL_TEXT, step - TEXT_DOTS, SMALL_TEXT};
    }
    return (Box){list->seen.x + index % 2 * step, top + index / 2 * DOTS, step - TEXT_DOTS, DOTS};
}

static Subject seen_at(const Stage *stage, const List *list, Point point) {
    for (int32_t seat = (int32_t)list->side; seat < stage->state->seat_count; seat += SIDE_COUNT) {
        const SeatMemory *memory = &stage->view->seats[seat];
        for (int32_t i = 0; i < memory->seen_count; i++) {
            const Box box = seen_box(stage, list, seat, i);
            if (box_contains(box, point)) {
                return (Subject){list->side, .card = memory->seen[i], .box = box};
            }
        }
    }
    return subject_none();
}

Subject armies_subject_at(const Stage *stage, Box box, Point point) {
    List list = {0};
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        lay_out(stage, box, side, &list);
        for (int32_t i = 0; i < list.shown; i++) {
            if (box_contains(box_inset(row_box(&list, i), -PAD), point)) {
                return (Subject){side, list.groups[i].first, .group = true, .card = NONE};
            }
        }
        if (box_contains(list.seen, point)) {
            return seen_at(stage, &list, point);
        }
    }
    return subject_none();
}

void unit_draw_icon(const Stage *stage, Side side, int32_t kind_index, Box box) {
    const UnitKind *kind = &stage->rules->units[kind_index];
    UnitArt art = stage->view->units[kind_index];
    if (box.width != kind->size * DOTS) {
        art.picture.count = 0; // it is drawn for the footprint, so the glyph stands for it
    }
    Token token = {.art = &art, .kind = kind, .brush = stage_brush(stage, side), .tight = true};
    token.brush.now = 0; // or the panel would be painted again on every frame
    const Box clip = canvas_clip(stage->canvas, box);
    token_draw(stage->canvas, &token, box);
    canvas_unclip(stage->canvas, clip);
}

static void draw_share(const Stage *stage, Side side, Box box, int32_t health, int32_t full) {
    const Colour body = stage_team(stage, side).body;
    canvas_fill(stage->canvas, box, colour_mix(THEME_BACKGROUND, body, 18));
    box.width = max_i32(scale_i32(box.width, min_i32(health, full), full), 1);
    canvas_fill(stage->canvas, box, colour_mix(THEME_BACKGROUND, body, 66));
}

// A segment for each member while they can be told apart.
static void draw_health(const Stage *stage, Side side, const Group *group, Box bar) {
    if (bar.width / group->count < NARROWEST_SEGMENT) {
        draw_share(stage, side, bar, group->health, group->full_health);
        return;
    }
    const int32_t gap = 2 * LINE_DOTS;
    const Unit *unit = group->first;
    for (int32_t i = 0; unit != NULL; i++, unit = next_member(stage, side, unit)) {
        const int32_t left = (bar.width + gap) * i / group->count;
        const int32_t right = (bar.width + gap) * (i + 1) / group->count - gap;
        draw_share(stage, side, (Box){bar.x + left, bar.y, right - left, bar.height}, unit->health,
                   unit_full_health(unit, &stage->rules->units[unit->kind]));
    }
}

// The most pressing among the members, with how many it holds for unless that is all.
static Message group_state(const Stage *stage, Side side, const Group *group, Colour *colour) {
    Condition worst = {.rank = INT32_MAX, .word = ""};
    int32_t count = 0;
    for (const Unit *unit = group->first; unit != NULL; unit = next_member(stage, side, unit)) {
        const Condition condition = unit_condition(stage, unit);
        if (condition.rank < worst.rank) {
            worst = condition;
            count = 0;
        }
        count += condition.rank == worst.rank ? 1 : 0;
    }
    *colour = worst.colour;
    return count == group->count ? message_of("%s", worst.word)
                                 : message_of("%d %s", (int)count, worst.word);
}

static void draw_row(const Stage *stage, const List *list, int32_t index) {
    const Group *group = &list->groups[index];
    const Box row = row_box(list, index);
    const int32_t size = row.height;
    // In two columns there is no room for the state's word, so the name takes its colour.
    const int32_t state_size = row.width < 16 * DOTS ? SMALL_TEXT : size;
    const int32_t state_width = list->columns == 1 ? STATE_COLUMNS * state_size / 2 + PAD : 0;
    const Box bar = {row.x + size + 2 * PAD, row.y, row.width - size - 2 * PAD - state_width, size};
    unit_draw_icon(stage, list->side, group->first->kind, (Box){row.x, row.y, size, size});
    draw_health(stage, list->side, group, bar);
    if (layout_has_teams(&stage->layout)) {
        canvas_fill(stage->canvas, (Box){row.x - 3 * PAD, row.y, 2 * PAD - LINE_DOTS, size},
                    stage_seat_colour(stage, group->first->seat));
    }

    Colour colour = THEME_TEXT;
    const Message state = group_state(stage, list->side, group, &colour);
    if (state_width > 0) {
        canvas_label_sized(stage->canvas,
                           (Box){bar.x + bar.width + 2 * PAD, row.y, state_width + 4 * PAD, size},
                           ALIGN_LEFT, state_size, colour, state.text);
    }
    Box words = {bar.x + PAD, row.y, bar.width - 2 * PAD, size};
    words.width -=
        size / 2 + canvas_label_sized(stage->canvas, words, ALIGN_RIGHT, size, THEME_TEXT,
                                      message_of("%d", (int)group->health).text);
    const Message title = unit_title(stage->rules, group->first);
    canvas_label_sized(stage->canvas, words, ALIGN_LEFT, size,
                       state_width > 0 || colour == THEME_MUTED ? THEME_TEXT : colour,
                       group->count > 1 ? message_of("%d× %s", (int)group->count, title.text).text
                                        : title.text);
}

static void draw_seen(const Stage *stage, const List *list, int32_t seat, Subject subject) {
    const SeatMemory *memory = &stage->view->seats[seat];
    const bool teams = layout_has_teams(&stage->layout);
    const int32_t size = teams || list->seen.width < 16 * DOTS ? SMALL_TEXT : DOTS;
    if (teams) {
        canvas_label_sized(stage->canvas, seen_box(stage, list, seat, -1), ALIGN_LEFT, size,
                           stage_seat_colour(stage, seat), stage_seat_name(stage, seat).text);
    }
    for (int32_t i = 0; i < stage->mode->deck_size; i++) {
        Box box = seen_box(stage, list, seat, i);
        if (i >= memory->seen_count) {
            canvas_label_sized(stage->canvas, box_moved(box, size / 4, 0), ALIGN_LEFT, size,
                               THEME_DISABLED, "?");
            continue;
        }
        const Card *card = &stage->rules->cards[memory->seen[i]];
        const bool lit = subject.card == memory->seen[i] && subject.side == list->side;
        card_draw_picture(stage->canvas,
                          box_around((Point){box.x + size / 2, box_centre(box).y}, size, size),
                          stage->rules, stage->view->art, memory->seen[i], false);
        box.width -=
            canvas_label_sized(stage->canvas, box, ALIGN_RIGHT, size, THEME_ELIXIR,
                               message_of("%s%d", card->echoes ? "+" : "", (int)card->cost).text);
        box.width -= size + 3 * PAD;
        canvas_label_sized(stage->canvas, box_moved(box, size + 2 * PAD, 0), ALIGN_LEFT, size,
                           lit ? THEME_GOLD : THEME_TEXT, card->name);
    }
}

static void draw_list(const Stage *stage, const List *list, Subject subject) {
    Box heading = list->heading;
    panel_side_heading(stage, &heading, list->side);
    if (list->count == 0) {
        canvas_label_sized(stage->canvas, row_box(list, 0), ALIGN_LEFT, DOTS, THEME_DISABLED,
                           "Only towers");
    }
    for (int32_t i = 0; i < list->shown; i++) {
        draw_row(stage, list, i);
        if (subject.unit != NULL && subject.side == list->side &&
            units_share_a_row(stage->rules, subject.unit, list->groups[i].first)) {
            const int32_t gap = min_i32(list->pitch - row_box(list, i).height, PAD);
            canvas_frame(stage->canvas, box_inset(row_box(list, i), -gap), LINE_DOTS, THEME_GOLD);
        }
    }
    if (list->shown < list->count) {
        canvas_label_sized(stage->canvas, row_box(list, list->shown), ALIGN_LEFT, SMALL_TEXT,
                           THEME_MUTED,
                           message_of("%d more kinds", (int)(list->count - list->shown)).text);
    }
    if (!box_is_empty(list->seen)) {
        heading = list->seen;
        panel_heading(stage, &heading, THEME_MUTED, "Cards seen");
        for (int32_t seat = (int32_t)list->side; seat < stage->state->seat_count;
             seat += SIDE_COUNT) {
            draw_seen(stage, list, seat, subject);
        }
    }
}

void armies_draw(const Stage *stage, Box box, Subject subject) {
    List list = {0};
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        lay_out(stage, box, side, &list);
        draw_list(stage, &list, subject);
    }
}
