// The ways out of a battle.
#include "app/route.h"
#include "screen.h"

void battle_leave(Battle *battle) {
    battle->leaving = true;
    if (battle->room.ask != NULL) {
        battle->room.ask(battle->room.context, ROOM_ACTION_LEAVE);
    } else {
        app_pop(battle->app);
    }
}

void battle_follow_room(Battle *battle) {
    battle->leaving = true;
    app_pop(battle->app);
}

void battle_go_to_lobby(Battle *battle) {
    battle->room.ask(battle->room.context, ROOM_ACTION_STAY_AWAY);
    battle_follow_room(battle);
}

void battle_play_again(Battle *battle) {
    App *app = battle->app;
    const BattleScript *script = &battle->request.script;
    battle_leave(battle);
    if (script->again != NULL) {
        script->again(app, script->context);
        return;
    }
    BattleRequest request = battle->request;
    request.like = battle->match;
    request.script = (BattleScript){0};
    request.deal.seed = app_next_seed(app);
    request.deal.arena = match_rules(battle->match)->arenas[match_state(battle->match)->arena].id;
    app_open(app, (Route){.to = ROUTE_NEW_BATTLE, .request = &request});
}
