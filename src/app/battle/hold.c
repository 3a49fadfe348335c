// A battle's hold on its match and its script.
#include <string.h>

#include "programs.h"
#include "screen.h"

void battle_release_script(const BattleScript *script) {
    if (script->release != NULL) {
        script->release(script->context);
    }
}

void battle_hold(Battle *battle, Runner *runner) {
    battle->runner = runner;
    battle->match = runner_match(runner);
    battle->status = runner_status(runner);
}

Runner *battle_start_runner(App *app, Match *match, const char *path) {
    Runner *runner = runner_start(app->profile, match, path);
    if (runner == NULL) {
        app_toast(app, TOAST_BAD, "There is not enough memory to run the match.");
    }
    return runner;
}

BattleRequest battle_request_like(const Match *match) {
    const LogHeader *header = match_header(match);
    const Mode *mode = &match_rules(match)->modes[header->setup.mode];
    BattleRequest request = {.deal.mode = header->setup.mode};
    for (int32_t seat = 0; seat < mode->seats; seat++) {
        Deck *deck = &request.deal.decks[seat];
        request.players[seat] = match_offline_player(match, seat);
        deck->count = mode->deal == DEAL_OWN ? mode->deck_size : 0;
        memcpy(deck->cards, header->setup.seats[seat].deck, sizeof deck->cards);
    }
    return request;
}

bool battle_adopt(void *context, Match *match) {
    Battle *battle = context;
    const BattleScript script = battle->request.script;
    programs_tell_of_stand_in(battle->app, match);
    battle_drop_match(battle);
    battle->request = battle_request_like(match);
    battle->request.script = script;
    Runner *runner = battle_start_runner(battle->app, match, NULL);
    if (runner != NULL) {
        battle_hold(battle, runner);
    }
    if (runner == NULL || !battle_take_match(battle)) {
        battle_leave(battle);
        return false;
    }
    runner_count_down(runner, 0);
    // A loaded match that is over already has had its fanfare.
    battle->ended = battle->status->ended;
    return true;
}
