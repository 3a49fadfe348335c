// The controls, in words, for the first seconds of a battle.
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "screen.h"

enum {
    HINT_TICKS = 10 * TICKS_PER_SECOND,
};

static void describe_keys(const Battle *battle, int32_t seat, char text[ABOUT_SIZE]) {
    const Controls *controls = &battle->controls;
    const Key *keys = battle->app->bindings.keys[controls_player(controls, seat)];
    const Mode *mode = match_mode(battle->match);
    char aim[TITLE_SIZE] = "arrows";
    if (keys[ACTION_UP] != KEY_UP) {
        (void)snprintf(aim, sizeof aim, "%s %s %s %s",
                       controls_key_label(controls, seat, ACTION_UP),
                       controls_key_label(controls, seat, ACTION_LEFT),
                       controls_key_label(controls, seat, ACTION_DOWN),
                       controls_key_label(controls, seat, ACTION_RIGHT));
    }
    char cards[TITLE_SIZE] = "";
    for (int32_t slot = 0; slot < mode->hand_size; slot++) {
        const size_t used = strlen(cards);
        (void)snprintf(cards + used, sizeof cards - used, slot > 0 ? " %s" : "%s",
                       controls_key_label(controls, seat, (Action)(ACTION_CARD_1 + slot)));
    }
    (void)snprintf(text, ABOUT_SIZE, "or keys: %s, aim %s, then %s", cards, aim,
                   controls_key_label(controls, seat, ACTION_PLACE));
}

static bool is_wanted(const Battle *battle, int32_t seat) {
    const SimState *state = match_state(battle->match);
    const Hand *hand = &battle->controls.hands[seat];
    const bool equipped = controls_player(&battle->controls, seat) < KEY_SETS;
    // A vote to surrender shows in the same place.
    const bool voted = state->seats[seat].surrendered || state->seats[seat_mate(seat)].surrendered;
    return hand->active && equipped && !voted && !hand->used && !hand->emote_menu &&
           state->clock < HINT_TICKS && battle->overlay.prompt[0] == '\0' &&
           battle->overlay.card == NONE;
}

static void describe_marks(const Battle *battle, int32_t seat, char text[ABOUT_SIZE]) {
    if (controls_use_pad(&battle->controls, seat)) {
        (void)snprintf(text, ABOUT_SIZE, "LT marks a cell for your team-mate");
    } else {
        (void)snprintf(text, ABOUT_SIZE, "right click or %s marks a cell for your team-mate",
                       controls_key_label(&battle->controls, seat, ACTION_MARK));
    }
}

// A pair's hints stand one above the other, each over its own hand's end of the field.
static Box hint_box(const Layout *layout, int32_t seat, int32_t columns, int32_t rows) {
    const Box field = layout->field;
    const int32_t height = rows * DOTS + DOTS / 2;
    const int32_t width = min_i32(columns + 2, TEXT_COLUMNS) * TEXT_DOTS;
    const bool lead = layout_is_lead(layout, seat);
    const int32_t inwards = DOTS / 4 + (lead ? 0 : height + DOTS / 4);
    const int32_t paired_x = lead ? field.x : field.x + field.width - width;
    return (Box){layout->paired ? paired_x : box_centre(field).x - width / 2,
                 seat_side(seat) == layout->near ? field.y + field.height - inwards - height
                                                 : field.y + inwards,
                 width, height};
}

void hint_draw(const Battle *battle, int32_t seat, Canvas *canvas) {
    if (!is_wanted(battle, seat)) {
        return;
    }
    const Layout *layout = &battle->controls.layout;
    const bool pad = controls_use_pad(&battle->controls, seat);
    const char *how = pad ? "LB and RB take a card" : "Click a card, then your half of the field";
    char lines[3][ABOUT_SIZE] = {"", "the stick aims it and A plays it", ""};
    if (layout->paired) {
        (void)snprintf(lines[0], ABOUT_SIZE, "%.64s: %s", battle_seat_name(battle, seat).text,
                       pad ? how : "click a card, then the field");
    } else {
        (void)snprintf(lines[0], ABOUT_SIZE, "%s", how);
    }
    if (!pad) {
        describe_keys(battle, seat, lines[1]);
    }
    // A pair can talk, and has two hints in the way already.
    const int32_t rows = layout_has_teams(layout) && !layout->paired ? 3 : 2;
    describe_marks(battle, seat, lines[2]);
    int32_t columns = 0;
    for (int32_t row = 0; row < rows; row++) {
        columns = max_i32(columns, utf8_length(lines[row]));
    }
    const Box box = hint_box(layout, seat, columns, rows);
    const ViewOptions options = app_view_options(battle->app);
    const Colour own = view_seat_colour(layout, options, seat);
    canvas_fill(canvas, box, colour_fade(THEME_BACKGROUND, 90));
    canvas_frame(canvas, box, LINE_DOTS,
                 layout->paired
                     ? own
                     : theme_team(seat_side(seat) == layout->near, options.colour_blind).body);
    for (int32_t row = 0; row < rows; row++) {
        canvas_label(canvas, (Box){box.x, box.y + DOTS / 4 + row * DOTS, box.width, DOTS},
                     ALIGN_CENTRE, row == 0 ? own : THEME_MUTED, lines[row]);
    }
}
