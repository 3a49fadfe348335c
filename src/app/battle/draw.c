// The battle's Scene.
#include "base/utf8.h"
#include "screen.h"

enum {
    // In small letters. Of two players, a longer name gives way to the side's, which is never cut.
    HOTSEAT_NAME_COLUMNS = 9,
};

static void show_player(const Battle *battle, int32_t seat, ScenePlayer *player) {
    const Hand *hand = &battle->controls.hands[seat];
    const Layout *layout = &battle->controls.layout;
    const bool narrow = layout->kind == LAYOUT_HOTSEAT && !layout_has_teams(layout);
    const char *name = match_header(battle->match)->players[seat].name;
    player->name = narrow && utf8_length(name) > HOTSEAT_NAME_COLUMNS ? NULL : name;
    player->stood_in = seats_have(battle->status->stand_ins, seat);
    player->departed = seats_have(battle->status->departed, seat);
    player->muted = battle_is_muted(battle, seat);
    if (!hand->active && !battle->ended && layout_has_teams(layout) &&
        layout_overhears(layout, seat_side(seat))) {
        hand_show_watched(hand, player);
    }
    if (!hand->active || battle->ended) {
        return;
    }
    hand_show(hand, player);
    player->ability.key = controls_use_pad(&battle->controls, seat)
                              ? "RT"
                              : controls_key_label(&battle->controls, seat, ACTION_ABILITY);
    for (int32_t slot = 0; slot < MAX_HAND; slot++) {
        player->keys[slot] =
            controls_key_label(&battle->controls, seat, (Action)(ACTION_CARD_1 + slot));
    }
}

void battle_draw(Battle *battle, Canvas *canvas) {
    Scene scene = display_scene(&battle->display, battle->controls.layout);
    scene.countdown_ms =
        battle->menu == MENU_CLOSED ? min_i32(battle->status->countdown_ms, COUNTDOWN_MS) : 0;
    // A script that holds the clock would freeze a banner half open.
    scene.quiet = result_is_shown(battle) || battle->menu != MENU_CLOSED ||
                  battle->request.script.proceed != NULL;
    scene.ping_ms = battle->status->ping_ms;
    scene.stalled = battle->status->has_notice && !battle->status->catching_up;
    for (int32_t seat = 0; seat < scene.layout.seat_count; seat++) {
        show_player(battle, seat, &scene.players[seat]);
    }
    const bool playing = !battle->ended && battle->menu == MENU_CLOSED;
    display_draw(&battle->display, &scene, playing, canvas);
    for (int32_t seat = 0; playing && seat < scene.layout.seat_count; seat++) {
        hint_draw(battle, seat, canvas);
    }
}
