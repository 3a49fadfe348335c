// The ways into a battle and out of it.
#include <string.h>

#include "app/openers.h"
#include "os/clock.h"
#include "programs.h"
#include "screen.h"
#include "sim/readout.h"

void battle_release_script(const BattleScript *script) {
    if (script->release != NULL) {
        script->release(script->context);
    }
}

// Takes over a hold on the runner.
static void hold(Battle *battle, Runner *runner) {
    battle->runner = runner;
    battle->match = runner_match(runner);
    battle->status = runner_status(runner);
}

// Takes the match.
static Runner *start_runner(App *app, Match *match, const char *path) {
    Runner *runner = runner_start(app->profile, match, path);
    if (runner == NULL) {
        app_toast(app, TOAST_BAD, "There is not enough memory to run the match.");
    }
    return runner;
}

static bool push(App *app, Match *match, const char *path, const BattleRequest *request) {
    Runner *runner = start_runner(app, match, path);
    Battle *battle = runner != NULL ? app_push(app, &battle_screen) : NULL;
    if (battle == NULL) {
        runner_release(runner);
        battle_release_script(&request->script);
        return false;
    }
    *battle = (Battle){.app = app, .request = *request};
    battle->request.deal.arena = NULL; // the caller's text; the match knows its arena
    hold(battle, runner);
    return true;
}

static bool deal(App *app, const Rules *rules, PackBytes looks, const BattleRequest *request) {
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
                       ? match_create_with_looks(rules, looks, &header, &error)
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
    return deal(app, app->rules, content_looks(app->content), request);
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
    Runner *runner = start_runner(battle->app, match, NULL);
    if (runner != NULL) {
        hold(battle, runner);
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

void battle_open_in_room(App *app, Runner *runner, BattleRoom room) {
    Battle *battle = app_push(app, room.report->unattended ? &big_battle_screen : &battle_screen);
    if (battle != NULL) {
        *battle = (Battle){.app = app, .room = room};
        hold(battle, runner_hold(runner));
    }
    // The lobby may have been skipped, and it is the match's own rules that count.
    if (!mode_is_even(match_mode(runner_match(runner)))) {
        app_toast(app, TOAST_BAD, "In this match Blue and Red have different rules.");
    }
}

void battle_leave(Battle *battle) {
    battle->leaving = true;
    if (battle->room.ask != NULL) {
        battle->room.ask(battle->room.context, WISH_LEAVE);
    } else {
        app_pop(battle->app);
    }
}

void battle_follow_room(Battle *battle) {
    battle->leaving = true;
    app_pop(battle->app);
}

void battle_go_to_lobby(Battle *battle) {
    battle->room.ask(battle->room.context, WISH_STAY_AWAY);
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
    const Rules *rules = match_rules(battle->match);
    BattleRequest request = battle->request;
    request.script = (BattleScript){0};
    request.deal.seed = app_next_seed(app);
    request.deal.arena = rules->arenas[match_state(battle->match)->arena].id;
    deal(app, rules, match_looks(battle->match), &request);
}
