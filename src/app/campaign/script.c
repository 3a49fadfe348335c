#include "script.h"

#include <stdlib.h>

#include "os/clock.h"
#include "view/card_face.h"

Campaign *campaign_open(App *app) {
    Faults faults = {0};
    Campaign *campaign = campaign_load(app->content->source, app->rules, &faults);
    Error error;
    if (!faults_pass(&faults, &error)) {
        app_alert(app, "The campaign's data is wrong", error.message);
    }
    return campaign;
}

void *script_allocate(App *app, size_t size) {
    void *memory = calloc(1, size);
    if (memory == NULL) {
        app_toast(app, TOAST_BAD, "Out of memory.");
    }
    return memory;
}

void script_open_battle(App *app, const Rules *rules, LogHeader header, const char *red_name,
                        const BattleScript *script) {
    header.date = os_wall_seconds();
    header.players[SIDE_BLUE] = log_player(PLAYER_PERSON, app_player_name(app), NULL);
    header.players[SIDE_RED] = log_player(PLAYER_PERSON, red_name, NULL);
    Error error;
    Match *match = match_create_with_looks(rules, content_looks(app->content), &header, &error);
    if (match == NULL) {
        app_alert(app, "Cannot start", error.message);
        script->release(script->context);
        return;
    }
    app_open(app, (Route){.to = ROUTE_BATTLE, .battle = {match, NULL, script}});
}

void script_submit(Match *match, const CommandList *commands) {
    for (int32_t i = 0; i < commands->count; i++) {
        match_submit(match, &commands->items[i]);
    }
}

void campaign_draw_cards(const App *app, Canvas *canvas, Box box, const Deck *cards) {
    const int32_t width = min_i32(box.width / max_i32(cards->count, 1), 5 * DOTS);
    const int32_t left = box.x + (box.width - cards->count * width) / 2;
    for (int32_t i = 0; i < cards->count; i++) {
        const Box slot =
            box_inset((Box){left + i * width, box.y, width, box.height}, 2 * LINE_DOTS);
        card_draw_face(canvas, slot, app->rules, app->art, cards->cards[i], (CardLook){0});
    }
}
