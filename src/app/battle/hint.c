// The controls, in words, for the first seconds of a battle.
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "screen.h"

enum {
    HINT_TICKS = 10 * TICKS_PER_SECOND,
};

static void describe_keys(const Battle *battle, Side side, char text[ABOUT_SIZE]) {
    const Controls *controls = &battle->controls;
    const Key *keys = battle->app->bindings.keys[controls_are_shared(controls) ? side : 0];
    const Mode *mode = match_mode(battle->match);
    char aim[TITLE_SIZE] = "arrows";
    if (keys[ACTION_UP] != KEY_UP) {
        (void)snprintf(aim, sizeof aim, "%s %s %s %s",
                       controls_key_label(controls, side, ACTION_UP),
                       controls_key_label(controls, side, ACTION_LEFT),
                       controls_key_label(controls, side, ACTION_DOWN),
                       controls_key_label(controls, side, ACTION_RIGHT));
    }
    char cards[TITLE_SIZE] = "";
    for (int32_t slot = 0; slot < mode->hand_size; slot++) {
        const size_t used = strlen(cards);
        (void)snprintf(cards + used, sizeof cards - used, slot > 0 ? " %s" : "%s",
                       controls_key_label(controls, side, (Action)(ACTION_CARD_1 + slot)));
    }
    (void)snprintf(text, ABOUT_SIZE, "or keys: %s, aim %s, then %s", cards, aim,
                   controls_key_label(controls, side, ACTION_PLACE));
}

static bool is_wanted(const Battle *battle, Side side) {
    const SimState *state = match_state(battle->match);
    const Hand *hand = &battle->controls.hands[side];
    return hand->active && !hand->used && !hand->emote_menu && state->clock < HINT_TICKS &&
           battle->overlay.prompt[0] == '\0' && battle->overlay.card == NONE;
}

void hint_draw(const Battle *battle, Side side, Canvas *canvas) {
    if (!is_wanted(battle, side)) {
        return;
    }
    const bool pad = controls_use_pad(&battle->controls, side);
    const char *first = pad ? "LB and RB take a card" : "Click a card, then your half of the field";
    char second[ABOUT_SIZE] = "the stick aims it and A plays it";
    if (!pad) {
        describe_keys(battle, side, second);
    }
    const Layout *layout = &battle->controls.layout;
    const bool near = side == layout->near;
    const int32_t columns = max_i32(utf8_length(first), utf8_length(second)) + 2;
    const int32_t y = near ? layout->field.height - 3 * DOTS / 2 : 3 * DOTS / 2;
    const Box box = box_around((Point){box_centre(layout->field).x, layout->field.y + y},
                               min_i32(columns, TEXT_COLUMNS) * TEXT_DOTS, 5 * DOTS / 2);
    const Box line = {box.x, box.y + DOTS / 4, box.width, DOTS};
    const TeamColours team = theme_team(near, app_view_options(battle->app).colour_blind);
    canvas_fill(canvas, box, colour_fade(THEME_BACKGROUND, 90));
    canvas_frame(canvas, box, LINE_DOTS, team.body);
    canvas_label(canvas, line, ALIGN_CENTRE, team.light, first);
    canvas_label(canvas, box_moved(line, 0, DOTS), ALIGN_CENTRE, THEME_MUTED, second);
}
