// The ways into a battle and out of it.
#include <string.h>

#include "app/openers.h"
#include "os/clock.h"
#include "programs.h"
#include "screen.h"

void battle_release_script(const BattleScript *script) {
    if (script->release != NULL) {
        script->release(script->context);
    }
}

static bool push(App *app, Match *match, const char *path, const BattleRequest *request) {
    Battle *battle = app_push(app, &battle_screen);
    if (battle == NULL) {
        match_destroy(match);
        battle_release_script(&request->script);
        return false;
    }
    *battle = (Battle){.app = app, .match = match, .request = *request};
    battle->request.deal.arena = NULL; // the caller's text; the match knows its arena
    battle->recorder =
        path != NULL ? recorder_resume(app->profile, match_header(match), match_log(match), path)
                     : recorder_start(app->profile, match_header(match), match_log(match));
    return true;
}

static bool deal(App *app, const Rules *rules, const BattleRequest *request) {
    LogHeader header = {
        .seed = request->deal.seed,
        .date = os_wall_seconds(),
        .kind = request->kind,
    };
    for (int32_t seat = 0; seat < rules->modes[request->deal.mode].seats; seat++) {
        header.players[seat] = request->players[seat];
    }
    memcpy(header.stage, request->stage, sizeof header.stage);
    DealRequest cards = request->deal;
    cards.cheats = true;
    Error error;
    Match *match = deck_deal(rules, &cards, &header.setup, &error)
                       ? match_create(rules, &header, &error)
                       : NULL;
    if (match == NULL || !programs_seat(app, match, request->program, &error)) {
        match_destroy(match);
        battle_release_script(&request->script);
        app_fail(app, error.message);
        return false;
    }
    return push(app, match, NULL, request);
}

bool battle_start(App *app, const BattleRequest *request) {
    return deal(app, app->rules, request);
}

// The same mode, players and decks.
static BattleRequest request_like(const Match *match) {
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

void battle_open(App *app, Match *match, const char *path, const BattleScript *script) {
    BattleRequest request = request_like(match);
    if (script != NULL) {
        request.script = *script;
    }
    programs_tell_of_stand_in(app, match);
    push(app, match, path, &request);
}

bool battle_adopt(void *context, Match *match) {
    Battle *battle = context;
    const BattleScript script = battle->request.script;
    programs_tell_of_stand_in(battle->app, match);
    battle_drop_match(battle);
    battle->request = request_like(match);
    battle->request.script = script;
    battle->recorder = recorder_start(battle->app->profile, match_header(match), match_log(match));
    if (!battle_take_match(battle, match)) {
        battle_leave(battle);
        return false;
    }
    battle->countdown_ms = 0;
    // A loaded match that is over already has been counted before.
    battle->ended = match_is_over(match);
    return true;
}

void battle_open_online(App *app) {
    Battle *battle = app_push(app, &battle_screen);
    if (battle != NULL) {
        *battle = (Battle){.app = app, .match = online_match(app->online), .networked = true};
    }
}

void battle_leave(Battle *battle) {
    App *app = battle->app;
    battle->leaving = true;
    if (battle->networked) {
        battle_drop_match(battle);
        online_leave(app->online);
        app->online = NULL;
        app_go_home(app);
    } else {
        app_pop(app);
    }
}

void battle_play_again(Battle *battle) {
    App *app = battle->app;
    const BattleScript *script = &battle->request.script;
    battle_leave(battle);
    if (script->again != NULL) {
        script->again(app, script->context);
        return;
    }
    const Rules *rules = match_rules(battle->match);
    BattleRequest request = battle->request;
    request.script = (BattleScript){0};
    request.deal.seed = app_next_seed(app);
    request.deal.arena = rules->arenas[match_state(battle->match)->arena].id;
    deal(app, rules, &request);
}
