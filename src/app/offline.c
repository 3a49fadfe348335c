#include "app/offline.h"

#include "app/route.h"

bool offline_start(App *app, const OfflineRequest *request) {
    BattleRequest battle = {
        .deal = {.mode = request->choice.mode,
                 .arena = app->rules->arenas[request->choice.arena].id,
                 .seed = app_next_seed(app),
                 .decks = {request->decks[SIDE_BLUE], request->decks[SIDE_RED]}}};
    battle.players[SIDE_BLUE] = log_player(PLAYER_PERSON, app_player_name(app), NULL);
    battle.players[SIDE_RED] = request->hotseat ? log_player(PLAYER_PERSON, "Player 2", NULL)
                                                : match_bot_player(request->level);
    battle.program = request->program;
    return app_open(app, (Route){.to = ROUTE_NEW_BATTLE, .request = &battle});
}
