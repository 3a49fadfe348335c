// The battle's Scene.
#include "base/utf8.h"
#include "screen.h"

enum {
    // In small letters. Of two players, a longer name gives way to the side's, which is never cut.
    HOTSEAT_NAME_COLUMNS = 9,
    EXPLAINING_TICKS = 10 * TICKS_PER_SECOND,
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

// Tells a player who looks on, and what they see.
static void draw_audience(const Battle *battle, Canvas *canvas) {
    const RoomReport *room = battle_room_report(battle);
    const bool explains = match_state(battle->match)->clock < EXPLAINING_TICKS;
    const Message count = message_of("%d watching", (int)room->watchers);
    if (battle_is_watched(battle) || (!room->open_hands && room->watchers == 0)) {
        return;
    }
    const char *hands = explains ? "Watchers see your hand" : "Open hands";
    const Message text = message_of("%s%s%s", room->open_hands ? hands : "",
                                    room->open_hands && room->watchers > 0 ? " · " : "",
                                    room->watchers > 0 ? count.text : "");
    const Box field = battle->controls.layout.field;
    const Box tag = {field.x, field.y, (utf8_length(text.text) + 2) * SMALL_TEXT / 2, DOTS};
    canvas_fill(canvas, tag, colour_fade(THEME_BACKGROUND, 75));
    canvas_label_sized(canvas, tag, ALIGN_CENTRE, SMALL_TEXT,
                       room->open_hands ? THEME_WARNING : THEME_MUTED, text.text);
}

static void draw_notes(const Battle *battle, Canvas *canvas) {
    const BattleScript *script = &battle->request.script;
    const Box box = wings_spare_box(canvas);
    if (script->note_count > 0 && !box_is_empty(box)) {
        canvas_fill(canvas, (Box){box.x, box.y - DOTS / 2, box.width, LINE_DOTS}, THEME_RAISED);
        notes_draw(canvas, box, script->notes, script->note_count);
    }
}

void battle_draw(Battle *battle, Canvas *canvas) {
    Scene scene = display_scene(&battle->display, battle->controls.layout);
    scene.countdown_ms =
        battle->menu == MENU_CLOSED ? min_i32(battle->status->countdown_ms, COUNTDOWN_MS) : 0;
    // A script that holds the clock would freeze a banner half open.
    scene.quiet = result_is_shown(battle) || battle->menu != MENU_CLOSED ||
                  battle->request.script.proceed != NULL || battle->status->turned_away;
    scene.no_decks = match_kind_is_taught(match_header(battle->match)->kind);
    scene.ping_ms = battle->status->ping_ms;
    scene.stalled = battle->status->has_notice && !battle->status->catching_up;
    for (int32_t seat = 0; seat < scene.layout.seat_count; seat++) {
        show_player(battle, seat, &scene.players[seat]);
    }
    const bool playing = !battle->ended && battle->menu == MENU_CLOSED;
    display_draw(&battle->display, &scene, playing && !battle_room_report(battle)->unattended,
                 canvas);
    draw_audience(battle, canvas);
    draw_notes(battle, canvas);
    for (int32_t seat = 0; playing && seat < scene.layout.seat_count; seat++) {
        hint_draw(battle, seat, canvas);
    }
}
