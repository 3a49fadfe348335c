// The rest of the right wing: the battle's log, and the towers' health over time.
#include "base/text.h"
#include "internal.h"
#include "sim/readout.h"

enum {
    TIME_COLUMNS = 6,
    OLDEST_INK = 45, // percent
    DOT = DOTS / 2,
    BULLET = 0x2022,
    SHORTEST_GRAPH = 180, // seconds; it grows by the minute
};

static Message entry_words(const Stage *stage, const HistoryEntry *entry, Colour *colour) {
    const Rules *rules = stage->rules;
    const bool of_seat = entry->kind == HISTORY_PLAYED || entry->kind == HISTORY_ECHOED ||
                         entry->kind == HISTORY_ABILITY;
    *colour =
        of_seat ? stage_seat_colour(stage, entry->seat) : stage_team(stage, entry->side).light;
    switch (entry->kind) {
    case HISTORY_PLAYED:
        return message_of("%s: %s", stage_seat_name(stage, entry->seat).text,
                          rules->cards[entry->subject].name);
    case HISTORY_ECHOED:
        return message_of("%s again", rules->cards[entry->subject].name);
    case HISTORY_ABILITY:
        return message_of("%s: %s", rules->cards[entry->subject].name,
                          rules->cards[entry->subject].ability_name);
    case HISTORY_SPELL_HIT:
        return message_of("%s hits %d", rules->cards[entry->subject].name, (int)entry->amount);
    case HISTORY_DIED:
        *colour = colour_mix(*colour, THEME_DISABLED, 55);
        return message_of("%s falls", rules->cards[entry->subject].name);
    case HISTORY_TOWER_FELL:
        *colour = THEME_GOLD;
        return message_of(layout_has_teams(&stage->layout) ? "Crown for %s" : "%s takes a tower",
                          stage_side_name(stage, side_other(entry->side)).text);
    case HISTORY_KING_WOKE:
        return message_of("%s wakes", kind_title(&rules->units[entry->subject]).text);
    case HISTORY_ELIXIR_RATE:
        *colour = THEME_ELIXIR;
        return message_of("x%d %s", (int)elixir_multiple(rules, stage->mode, entry->subject),
                          stage->mode->resource);
    case HISTORY_OVERTIME:
        break;
    }
    *colour = THEME_WARNING;
    return message_of("%s", stage->mode->crumble > 0 ? "Crumbling" : "Overtime");
}

void log_draw(const Stage *stage, const History *history, Box box) {
    panel_heading(stage, &box, THEME_MUTED, "Battle");
    const int32_t size = box.width < 15 * DOTS ? SMALL_TEXT : DOTS;
    const int32_t rows = box.height / size;
    const int32_t count = history_count_at(history, stage->state->tick);
    for (int32_t i = max_i32(count - rows, 0); i < count; i++) {
        const HistoryEntry *entry = &history->entries[i];
        const int32_t ink = WHOLE - (count - 1 - i) * (WHOLE - OLDEST_INK) / rows;
        Colour colour = THEME_TEXT;
        const Message words = entry_words(stage, entry, &colour);
        Box row = box_take_top(&box, size);
        canvas_label_sized(stage->canvas, row, ALIGN_LEFT, size, THEME_DISABLED,
                           stage_clock(stage, entry->clock, entry->left).text);
        row.width -= TIME_COLUMNS * size / 2;
        canvas_label_sized(stage->canvas, box_moved(row, TIME_COLUMNS * size / 2, 0), ALIGN_LEFT,
                           size, colour_mix(THEME_BACKGROUND, colour, ink), words.text);
    }
}

// The near side's dots sit a little lower, so that neither line hides the other.
static void draw_curve(const Stage *stage, const History *history, Box box, Side side) {
    const int32_t now = whole_seconds(stage->state->clock);
    const int32_t span = max_i32((now + 59) / 60 * 60, SHORTEST_GRAPH);
    const int32_t steps = box.width / DOT - 1;
    const int32_t full = history_tower_health(history, stage->rules, stage->state, side, 0);
    for (int32_t i = 0; i <= steps && (i - 1) * span < now * steps; i++) {
        const int32_t health =
            history_tower_health(history, stage->rules, stage->state, side, i * span / steps);
        const int32_t drop = scale_i32(box.height - 2 * DOT, full - min_i32(health, full), full);
        const Point at = {box.x + i * DOT + DOT / 2,
                          box.y + DOT / 2 + drop + (side == stage->layout.near ? DOT * 3 / 4 : 0)};
        canvas_glyph(stage->canvas, box_around(at, 2 * DOTS / 3, 2 * DOTS / 3), BULLET,
                     stage_team(stage, side).light);
    }
}

// The near side's figure and then the other's, at the row's right end.
static void draw_pair(const Stage *stage, Box row, const char *label,
                      const int32_t figures[SIDE_COUNT]) {
    const Side near = stage->layout.near;
    const Side order[] = {side_other(near), near};
    for (int32_t i = 0; i < SIDE_COUNT; i++) {
        canvas_label_sized(stage->canvas, row, ALIGN_RIGHT, DOTS, stage_team(stage, order[i]).light,
                           message_of("%d", (int)figures[order[i]]).text);
        row.width -= 6 * TEXT_DOTS;
    }
    canvas_label_sized(stage->canvas, row, ALIGN_LEFT, DOTS, THEME_MUTED, label);
}

void towers_draw(const Stage *stage, const History *history, Box box) {
    panel_heading(stage, &box, THEME_MUTED, "Towers");
    const Box graph = box_take_top(&box, box.height - 9 * DOTS / 4);
    canvas_fill(stage->canvas, graph, colour_mix(THEME_BACKGROUND, THEME_PANEL, 60));
    int32_t health[SIDE_COUNT];
    int32_t spent[SIDE_COUNT];
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        draw_curve(stage, history, graph, side);
        health[side] = side_tower_health(stage->rules, stage->state, side);
        spent[side] = history_spent(history, side, stage->state->tick);
    }
    box_take_top(&box, DOTS / 4);
    draw_pair(stage, box_take_top(&box, DOTS), "Health", health);
    Message label = message_of("%s spent", stage->mode->resource);
    label.text[0] = text_upper(label.text[0]);
    draw_pair(stage, box, label.text, spent);
}
