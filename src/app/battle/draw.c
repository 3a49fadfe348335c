// The battle's Scene, and the notices that go over it.
#include <stdio.h>

#include "base/utf8.h"
#include "screen.h"

static void show_player(const Battle *battle, Side side, ScenePlayer *player) {
    const Hand *hand = &battle->controls.hands[side];
    player->name = battle_name(battle, side);
    player->muted = !hand->active && profile_settings(battle->app->profile)->mute_emotes;
    if (!hand->active || battle->ended) {
        return;
    }
    hand_show(hand, player);
    for (int32_t slot = 0; slot < MAX_HAND; slot++) {
        player->keys[slot] =
            controls_key_label(&battle->controls, side, (Action)(ACTION_CARD_1 + slot));
    }
}

static void describe_keys(const Battle *battle, Side side, char *text, size_t capacity) {
    const Controls *controls = &battle->controls;
    const App *app = battle->app;
    const bool shared = controls_are_shared(controls);
    const bool has_pad =
        shared ? app_pad_count(app) > (side == SIDE_BLUE ? 1 : 0) : app_device(app) == DEVICE_PAD;
    if (has_pad) {
        snprintf(text, capacity, "LB RB take a card, the stick aims, A plays");
    } else if (!shared && app_device(app) == DEVICE_POINTER) {
        snprintf(text, capacity, "Click a card, then your half of the field");
    } else if (app->bindings.keys[shared ? side : 0][ACTION_UP] == KEY_UP) {
        snprintf(text, capacity, "Arrows aim, %s plays; or use the mouse",
                 controls_key_label(controls, side, ACTION_PLACE));
    } else {
        snprintf(text, capacity, "%s %s %s %s aim, %s plays; or use the mouse",
                 controls_key_label(controls, side, ACTION_UP),
                 controls_key_label(controls, side, ACTION_LEFT),
                 controls_key_label(controls, side, ACTION_DOWN),
                 controls_key_label(controls, side, ACTION_RIGHT),
                 controls_key_label(controls, side, ACTION_PLACE));
    }
}

// How to play, beside each hand, until that player has taken a card.
static void draw_hint(const Battle *battle, Side side, Canvas *canvas) {
    const SimState *state = match_state(battle->match);
    const Hand *hand = &battle->controls.hands[side];
    const Layout *layout = &battle->controls.layout;
    const bool early = state->clock < 10 * TICKS_PER_SECOND && state->seats[side].plays == 0 &&
                       state->seats[side].emote_at == 0;
    if (!hand->active || !early || hand->slot != NONE || hand->emote_menu ||
        battle->app->now_ms < hand->notice_until_ms || battle->request.script.direct != NULL) {
        return;
    }
    char text[ABOUT_SIZE];
    describe_keys(battle, side, text, sizeof text);
    const int32_t y = side == layout->near ? layout->field.y + layout->field.height - 3 * DOTS / 2
                                           : layout->field.y + 3 * DOTS / 2;
    const Box box =
        box_around((Point){CANVAS_WIDTH / 2, y}, (utf8_length(text) + 2) * TEXT_DOTS, 3 * DOTS / 2);
    canvas_fill(canvas, box, colour_fade(THEME_BACKGROUND, 88));
    canvas_label(canvas, box, ALIGN_CENTRE, THEME_TEXT, text);
}

void battle_draw_network_notice(const Battle *battle, Canvas *canvas) {
    const NetStatus *network = battle_network(battle);
    Error headline;
    Error detail;
    if (network != NULL && !battle->ended && net_notice(network, &headline, &detail)) {
        view_draw_banner(canvas, battle->controls.layout.field, THEME_WARNING, headline.message,
                         detail.message);
    }
}

void battle_draw(Battle *battle, Canvas *canvas) {
    const NetStatus *network = battle_network(battle);
    Scene scene = stage_scene(&battle->stage, battle->controls.layout);
    scene.countdown_ms = battle->menu == MENU_CLOSED ? min_i32(battle->countdown_ms, 3000) : 0;
    scene.quiet = result_is_shown(battle) || battle->menu != MENU_CLOSED;
    if (network != NULL) {
        scene.ping_ms = network->ping_ms;
        scene.stalled = network->waiting_ms > 0;
    }
    show_player(battle, SIDE_BLUE, &scene.players[SIDE_BLUE]);
    show_player(battle, SIDE_RED, &scene.players[SIDE_RED]);
    view_draw(battle->stage.view, match_state(battle->match), &scene, canvas);
    if (!battle->ended && battle->menu == MENU_CLOSED) {
        draw_hint(battle, SIDE_BLUE, canvas);
        draw_hint(battle, SIDE_RED, canvas);
    }
}
