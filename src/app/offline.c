#include "app/offline.h"

#include "app/route.h"

static bool is_person(Company company, int32_t seat) {
    return seat == SIDE_BLUE || (company == COMPANY_OPPONENT && seat == SIDE_RED) ||
           (company == COMPANY_MATE && seat == seat_mate(SIDE_BLUE));
}

Seating offline_seating(const Mode *mode, Company company, BotLevel level) {
    Seating seating = {.count = mode->seats};
    for (int32_t seat = 0; seat < seating.count; seat++) {
        const bool partner = is_person(company, seat_mate(seat));
        seating.holders[seat] = is_person(company, seat) ? HOLDER_PERSON : HOLDER_BOT;
        seating.levels[seat] = partner && level < BOT_NORMAL ? BOT_NORMAL : level;
    }
    return seating;
}

LogPlayer offline_player(const App *app, const Seating *seating, int32_t seat) {
    if (seating->holders[seat] != HOLDER_PERSON) {
        return match_bot_player(seating->levels[seat]);
    }
    return log_player(PLAYER_PERSON, seat == SIDE_BLUE ? app_player_name(app) : SECOND_NAME, NULL);
}

bool offline_start(App *app, const OfflineRequest *request) {
    BattleRequest battle = {.deal = {.mode = request->choice.mode,
                                     .arena = app->rules->arenas[request->choice.arena].id,
                                     .seed = app_next_seed(app)}};
    for (int32_t seat = 0; seat < request->seating.count; seat++) {
        battle.deal.decks[seat] = request->decks[seat];
        battle.players[seat] = offline_player(app, &request->seating, seat);
    }
    battle.program = request->program;
    return app_open(app, (Route){.to = ROUTE_NEW_BATTLE, .request = &battle});
}
